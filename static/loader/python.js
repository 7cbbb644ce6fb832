// Runs py/main.py under PyScript, on a Pyodide made from the assets.

const MADE_UP_FOLDER = "embedded://runtime/";

async function runPython(assets, onProgress) {
  const load = async (name, read) =>
    read(await assets.get(name)).catch((error) => {
      throw new Error(`${name} is incomplete or cannot run in this browser (${error.message}).`);
    });
  const [wasm, library, app, pyscript, { loadPyodide }, emscripten, snapshot] = await Promise.all([
    load("python.wasm", compileAsItArrives),
    load("library.bin", readArchive),
    load("app.bin", readArchive),
    load("pyscript.js", (response) => response.blob().then(moduleAddress)),
    load("pyodide.js", importModule),
    load("python.js", importModule),
    storedSnapshot(),
  ]);
  onProgress(85, "Starting Python");
  const pyodide = await answeringPyodide(wasm, library, () =>
    loadPyodide({
      indexURL: MADE_UP_FOLDER,
      _loadSnapshot: snapshot,
      createPyodideModule: emscripten.default,
      lockFileContents: { info: settings.pyodide, packages: {} },
      env: { PYTHONPATH: "/app.zip" },
      fsInit: (files) => files.writeFile("/app.zip", app),
    }),
  );
  // From a snapshot, `random` would repeat the numbers of the last visit.
  pyodide.runPython(snapshot ? "__import__('random').seed()" : "__import__('warm_up')");
  const newSnapshot = !snapshot && takeSnapshot(pyodide);
  onProgress(95, "Opening your work");
  await runMain(pyscript, pyodide);
  if (newSnapshot && !failed) keepSnapshot(newSnapshot);
}

function compileAsItArrives(response) {
  // Browsers keep compiled code only for an untouched response, but not every host knows the type.
  const headers = { "Content-Type": "application/wasm" };
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers }));
}

async function readArchive(response) {
  return new Uint8Array(await gunzip(response).arrayBuffer());
}

async function importModule(response) {
  return import(moduleAddress(await response.blob()));
}

function moduleAddress(code) {
  return URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
}

/** Pyodide insists on fetching its own files, so while it starts we answer in the network's place. */
async function answeringPyodide(wasm, library, start) {
  const real = { fetch, instantiateStreaming: WebAssembly.instantiateStreaming };
  try {
    return await new Promise((resolve, reject) => {
      window.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const instance = WebAssembly.instantiate(wasm, imports);
        instance.catch(reject); // Pyodide would only log this, then wait for ever.
        return { module: wasm, instance: await instance };
      };
      start().then(resolve, reject);
    });
  } finally {
    window.fetch = real.fetch;
    WebAssembly.instantiateStreaming = real.instantiateStreaming;
  }
}

async function runMain(pyscriptAddress, pyodide) {
  // PyScript imports its interpreter from an address, so a small module hands ours over.
  const interpreter = moduleAddress("export const loadPyodide = globalThis.handOverPyodide;");
  const script = document.createElement("script");
  script.type = "py";
  script.textContent = settings.main;
  script.setAttribute("config", JSON.stringify({ ...settings.pyscript, interpreter }));
  // Without a configuration of its own, the MicroPython side would load every plugin.
  const unused = document.createElement("mpy-config");
  Object.assign(unused, { hidden: true, textContent: JSON.stringify(settings.pyscript) });
  document.body.append(script, unused);
  const pyscript = import(pyscriptAddress);
  window.handOverPyodide = async () => {
    (await pyscript).hooks.main.onReady.add(({ io }) => {
      // PyScript catches what main.py raises, and would only log it.
      io.stderr = (error) => {
        console.error(error);
        showFailure(error);
      };
    });
    return pyodide;
  };
  const done = new Promise((resolve) => script.addEventListener("py:done", resolve));
  await Promise.all([pyscript, done]);
}
