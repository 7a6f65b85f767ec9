// Reading what `../bundle.js` writes.

/**
 * An archive is a line of JSON with each file's name and length, and then their bytes.
 * @param {ArrayBuffer} buffer
 */
function readArchive(buffer) {
  const bytes = new Uint8Array(buffer);
  let at = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return Object.fromEntries(index.map(([name, length]) => [name, bytes.subarray(at, (at += length))]));
}
