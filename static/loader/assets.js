// Gets the runtime's files, from the site or from inside the single file.

const settings = JSON.parse(document.getElementById("loader-settings").textContent);
const isSingleFile = settings.assets === null;

const pageParsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

function embeddedAssets() {
  const blocks = [...document.querySelectorAll("script[data-asset]")];
  return blocks.map((block) => [block.dataset.asset, block.textContent]);
}

/** Starts every file at once. Resolves to a Map from name to promised Response. */
async function openAssets(onProgress) {
  if (isSingleFile) {
    await pageParsed;
    return unpackAll();
  }
  const responses = new Map(Object.keys(settings.assets).map((name) => [name, download(name)]));
  // From the offline cache there is no wait to show, and counting would only slow the start.
  if (!navigator.serviceWorker?.controller) countBytes(responses.values(), onProgress);
  return responses;
}

async function download(name) {
  const { url } = settings.assets[name];
  const response = await fetch(url).catch(() => {
    throw new Error(`${url} could not be fetched. The first visit needs a connection.`);
  });
  if (!response.ok) throw new Error(`${url} could not be fetched (status ${response.status}).`);
  return response;
}

function countBytes(responses, onProgress) {
  const total = Object.values(settings.assets).reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  const write = (chunk) => onProgress((received += chunk.length) / total);
  for (const promised of responses) {
    promised
      .then((response) => response.clone().body.pipeTo(new WritableStream({ write })))
      .catch(() => {}); // Whoever reads the file itself reports its failure.
  }
}

function unpackAll() {
  if (!document.getElementById("end-of-file")) {
    throw new Error("This file is incomplete. It may have been cut short while being copied.");
  }
  return new Map(embeddedAssets().map(([name, text]) => [name, unpack(text)]));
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
