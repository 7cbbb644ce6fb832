// Makes the single file in the browser, as launcher/single_file.py does at build time.

/** The text that `singleFileWith` embedded in this file, or null. */
function embeddedPacket() {
  const block = document.getElementById("embedded-packet");
  return block && JSON.parse(block.textContent);
}

async function singleFileWith(packetText) {
  const packed = isSingleFile
    ? embeddedAssets()
    : await Promise.all(Object.keys(settings.assets).sort().map(fetchPacked));
  const page = await (await unpack(new Map(packed).get("single-file.txt"))).text();
  // With no "<" left in it, no text can end its script element.
  const packet = JSON.stringify(packetText).replaceAll("<", "\\u003c");
  const blocks = [
    `<script type="application/json" id="embedded-packet">${packet}<\/script>\n`,
    ...packed.map(([name, text]) => `<script type="text/plain" data-asset="${name}">${text}<\/script>\n`),
  ];
  const end = page.lastIndexOf('<template id="end-of-file">');
  return new Blob([page.slice(0, end), ...blocks, page.slice(end)], { type: "text/html" });
}

async function fetchPacked(name) {
  const plain = await (await download(name)).blob();
  if (plain.size !== settings.assets[name].size) throw new Error(`${name} arrived incomplete.`);
  const blob = await new Response(plain.stream().pipeThrough(new CompressionStream("gzip"))).blob();
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    Object.assign(reader, { onload: resolve, onerror: () => reject(reader.error) });
    reader.readAsDataURL(blob);
  });
  return [name, reader.result.slice(reader.result.indexOf(",") + 1)];
}
