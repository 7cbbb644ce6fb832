// Gets the runtime's files, from the site or from inside the single file.

const settings = JSON.parse(document.getElementById("loader-settings").textContent);
const isSingleFile = settings.assets === null;

const pageParsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

function embeddedAssets() {
  return [...document.querySelectorAll("script[data-asset]")];
}

/** Starts every file at once. Resolves to a Map from name to promised Response. */
async function openAssets(onProgress) {
  if (!isSingleFile) {
    const total = Object.values(settings.assets).reduce((sum, { size }) => sum + size, 0);
    let received = 0;
    const count = (bytes) => onProgress((received += bytes) / total);
    const entries = Object.entries(settings.assets);
    return new Map(entries.map(([name, asset]) => [name, download(asset, count)]));
  }
  await pageParsed;
  const blocks = embeddedAssets();
  // The page's own text is embedded last, so a file that has it has everything.
  if (blocks.at(-1)?.dataset.asset !== "single-file.txt") {
    throw new Error("This file is incomplete. It may have been cut short while being copied.");
  }
  onProgress(1);
  return new Map(blocks.map((block) => [block.dataset.asset, unpack(block.textContent)]));
}

async function download({ url, size }, count) {
  const response = await fetch(url).catch(() => {
    throw new Error(`${url} could not be fetched. The first visit needs a connection.`);
  });
  if (!response.ok) throw new Error(`${url} could not be fetched (status ${response.status}).`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      count(chunk.length);
      stream.enqueue(chunk);
    },
    flush() {
      if (received !== size) throw new Error(`${url} has ${received} bytes, not ${size}.`);
    },
  });
  return new Response(response.body.pipeThrough(counter));
}

async function unpack(base64) {
  return gunzip(new Response(fromBase64(base64)));
}

function gunzip({ body }) {
  return new Response(body.pipeThrough(new DecompressionStream("gzip")));
}

function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
