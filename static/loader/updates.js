// Follows the service worker, so that the app can offer a new version when one is waiting.

let registration = null;

async function keepOffline() {
  if (isSingleFile) return;
  try {
    registration = await navigator.serviceWorker.register("service-worker.js");
  } catch {
    return; // Plain http or blocked storage. The app works, but only online.
  }
  if (!registration) return;
  if (registration.waiting && registration.active) announceUpdate();
  watchInstall();
  registration.addEventListener("updatefound", watchInstall);
  // An installed app can stay open for weeks without the navigation that prompts a check.
  document.addEventListener("visibilitychange", () => document.hidden || fetchUpdate());
}

/** Resolves once the version now being installed, if any, is complete or has failed. */
async function watchInstall() {
  const worker = registration.installing;
  if (!worker) return;
  const replacesAnother = Boolean(registration.active);
  await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  if (replacesAnother && worker.state !== "redundant") announceUpdate();
}

function announceUpdate() {
  if (window.grantEvaluator.updateReady) return;
  window.grantEvaluator.updateReady = true;
  dispatchEvent(new Event("grant-evaluator-update"));
}

async function fetchUpdate() {
  try {
    await registration?.update();
  } catch {
    return; // Offline.
  }
  if (registration) await watchInstall();
}

function applyUpdate() {
  // Nothing is waiting if another tab has taken the update already.
  const worker = registration?.waiting;
  if (!worker) return location.reload();
  worker.addEventListener("statechange", () => worker.state === "activating" || location.reload());
  worker.postMessage("activate");
}
