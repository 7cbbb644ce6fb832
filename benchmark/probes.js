// Stopwatches that run inside the page, where the driver's own delays do not count.

const memories = [];
for (const name of ["instantiate", "instantiateStreaming"]) {
  const original = WebAssembly[name];
  WebAssembly[name] = async (...given) => {
    const made = await original(...given);
    const exported = Object.values((made.instance ?? made).exports);
    const imported = Object.values(given[1]?.env ?? {});
    memories.push(...[...exported, ...imported].filter((x) => x instanceof WebAssembly.Memory));
    return made;
  };
}

/** Python's memory never shrinks, so this is the most that it has needed so far. */
window.pythonMegabytes = () => Math.max(...memories.map((m) => m.buffer.byteLength)) / 1e6;

/**
 * Acts at the start of a frame, and returns the time until that frame has been painted.
 * Fails unless the action changed what `witness` reads.
 */
window.toPaint = (act, witness) =>
  new Promise((resolve, reject) =>
    requestAnimationFrame(() => {
      const before = witness();
      const start = performance.now();
      act();
      const changed = witness() !== before;
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () =>
        changed ? resolve(performance.now() - start) : reject(new Error("Nothing changed."));
      port2.postMessage(null);
    }),
  );

window.clickScore = (group, n) =>
  toPaint(
    () => [...group.querySelectorAll("input[type=radio]:not(:checked)")][n % 4].click(),
    () => document.querySelector("[role=status]").textContent,
  );

window.typeLetter = (field) => {
  field.focus();
  return toPaint(
    () => document.execCommand("insertText", false, "a"),
    () => field.value,
  );
};

window.setWeight = (field, weight) => {
  field.focus();
  field.select();
  return toPaint(
    () => document.execCommand("insertText", false, String(weight)),
    () => document.querySelector("table").textContent,
  );
};

/** Makes edits as a reviewer does, moving down the list after every ten. Returns their times. */
window.scoreOn = async (count) => {
  const times = [];
  for (let n = 0; n < count; n++) {
    if (n % 10 === 0) {
      const arrived = new Promise((done) => addEventListener("hashchange", done, { once: true }));
      document.querySelector(".item[aria-current] ~ .item").click();
      await arrived;
    }
    times.push(await clickScore(document.querySelectorAll("fieldset.dimension")[n % 9], n));
  }
  return times;
};
