// Keeps one whole version of the site, so that it starts offline and updates all at once.

const release = {{release}};
// Copies under other paths of the same host have caches of their own.
const family = `grant-evaluator ${registration.scope} `;
const cacheName = family + release.version;

// If any step fails, the browser discards this worker and the version in use stays.
async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  const text = await page.clone().text();
  const assets = Object.entries(release.assets);
  // Hosts may add to a page, so it is recognised by the assets that it names, not by a hash.
  if (!page.ok || !assets.every(([path]) => text.includes(path))) {
    throw new Error("The page is from another version.");
  }
  const cache = await caches.open(cacheName);
  await cache.addAll(release.others.map((path) => new Request(path, { cache: "no-cache" })));
  await Promise.all(assets.map(async ([path, hash]) => cache.put(path, await intact(path, hash))));
  await cache.put("./", new Response(text, { headers: { "Content-Type": "text/html" } }));
}

async function intact(path, integrity) {
  // An asset's address changes with its content, so any copy of it will do.
  return (
    (await caches.match(path)) ??
    fetch(path, { integrity, cache: "force-cache" }).catch(() =>
      fetch(path, { integrity, cache: "reload" }),
    )
  );
}

async function activate() {
  const names = (await caches.keys()).filter((name) => name.startsWith(family));
  // Names come oldest first. The version before this one stays, for tabs still running it.
  const older = names.filter((name) => name !== cacheName).slice(0, -1);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const isAsset = address.startsWith(`${registration.scope}assets/`);
  return (await caches.match(address, isAsset ? {} : { cacheName })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.data === "activate" && skipWaiting());
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
