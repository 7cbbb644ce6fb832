// Keeps a copy of Python's memory with the app imported, so that later visits skip the importing.
// It is taken before the app runs, so it holds no work. Without one, a start is only slower.

const snapshotCache = () => `grant-evaluator-snapshot ${new URL(".", location)}`;
const snapshotAddress = () => `snapshot-${settings.version}`;

async function storedSnapshot() {
  if (isSingleFile) return undefined;
  try {
    const stored = await caches.match(snapshotAddress(), { cacheName: snapshotCache() });
    return await stored?.arrayBuffer();
  } catch {
    return undefined; // Plain http or blocked storage.
  }
}

function takeSnapshot(pyodide) {
  if (isSingleFile || !("caches" in window)) return undefined;
  // Asking for this when Pyodide loads would wrap every JavaScript object in a proxy.
  pyodide._api.config._makeSnapshot = true;
  try {
    return pyodide.makeMemorySnapshot();
  } catch (error) {
    console.warn("The next start will be slower, because no snapshot could be taken.", error);
    return undefined;
  }
}

/** Replaces the stored snapshot, or with no argument just removes it. */
async function keepSnapshot(snapshot) {
  try {
    await caches.delete(snapshotCache());
    if (!snapshot) return;
    const cache = await caches.open(snapshotCache());
    await cache.put(snapshotAddress(), new Response(snapshot));
  } catch {
    // Storage is full or blocked.
  }
}
