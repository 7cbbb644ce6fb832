// Shows that Python did not start, with a way to get the stored work out without it.

let failed = false;
let snapshotDropped;

function showFailure(error) {
  if (failed || document.documentElement.hasAttribute("data-ready")) return;
  failed = true;
  snapshotDropped = keepSnapshot(); // It may be the cause.
  const screen = document.getElementById("start-failure").content.cloneNode(true);
  screen.querySelector("pre").textContent = error?.message ?? String(error);
  screen.querySelector("[data-reload]").onclick = reloadNewest;
  screen.querySelector("button[data-rescue]").onclick = downloadRescue;
  if (!hasStoredWork()) screen.querySelectorAll("[data-rescue]").forEach((node) => node.remove());
  document.getElementById("app").replaceChildren(screen);
}

function storedWork() {
  return JSON.parse(storedItems("grant-evaluator:"));
}

function hasStoredWork() {
  try {
    return Object.keys(storedWork()).length > 0;
  } catch {
    return false; // Storage is blocked.
  }
}

function downloadRescue() {
  const rescue = { format: "grant-evaluator-rescue", version: 1, storage: storedWork() };
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(rescue)], { type: "application/json" }));
  link.download = "grant-evaluator-rescue.json";
  link.click();
}

// A plain reload would bring the broken version back from the offline cache.
async function reloadNewest() {
  await snapshotDropped;
  if (!registration) await keepOffline();
  await fetchUpdate();
  applyUpdate();
}
