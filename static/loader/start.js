// Starts the app, showing how far it has come.

const bar = document.getElementById("loading-progress");
const step = document.getElementById("loading-step");

function showProgress(percent, text) {
  if (percent < bar.value) return;
  bar.value = percent;
  if (step.textContent === text) return;
  step.textContent = text;
  performance.mark(text); // For the benchmark's profile.
}

async function start() {
  if (!window.WebAssembly?.compileStreaming) {
    throw new Error("This browser has no WebAssembly, or has it switched off.");
  }
  const assets = await openAssets((share) => showProgress(80 * share, "Loading the app"));
  await pageParsed;
  window.grantEvaluator.packet = embeddedPacket();
  await runPython(assets, showProgress);
}

window.grantEvaluator = { packet: null, updateReady: false, applyUpdate, singleFileWith, storedItems };

addEventListener("error", (event) => showFailure(event.error ?? event.message));
addEventListener("unhandledrejection", (event) => showFailure(event.reason));
// Storing the app for offline use can wait until it has started.
start().catch(showFailure).then(keepOffline);
