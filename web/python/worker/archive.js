// Reading what `../pack.js` writes.

/** @param {string} text Ascii85, with "~" for "<". */
function decodeAscii85(text) {
  const digits = new TextEncoder().encode(text);
  const words = new DataView(new ArrayBuffer((digits.length / 5) * 4));
  for (let word = 0; word < digits.length / 5; word++) {
    let value = 0;
    for (let at = 5 * word; at < 5 * word + 5; at++) value = value * 85 + (digits[at] === 126 ? 60 : digits[at]) - 33;
    words.setUint32(4 * word, value);
  }
  return words;
}

/** @param {string} text */
async function unpackArchive(text) {
  const words = decodeAscii85(text);
  const packed = new Blob([new Uint8Array(words.buffer, 4, words.getUint32(0))]);
  return readArchive(await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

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
