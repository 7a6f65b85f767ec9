// Reading what `pack.js` writes. The page and Python's workers both have this.

/** @param {string} text Ascii85, with "~" for "<". */
function decodeAscii85(text) {
  const digits = new TextEncoder().encode(text);
  const words = new DataView(new ArrayBuffer((digits.length / 5) * 4));
  for (let word = 0; word < digits.length / 5; word++) {
    let value = 0;
    for (let at = 5 * word; at < 5 * word + 5; at++) value = value * 85 + (digits[at] === 126 ? 60 : digits[at]) - 33;
    words.setUint32(4 * word, value);
  }
  return new Uint8Array(words.buffer, 4, words.getUint32(0));
}

/** @param {string} text */
function unpack(text) {
  // A blob would be read in turns with the rest of the page, and delay the first frame.
  const packed = new Response(decodeAscii85(text));
  return new Response(packed.body?.pipeThrough(new DecompressionStream("gzip")));
}
