// Prints its standard input as text for the page, which `unpack.js` reads: gzip, and then Ascii85, which takes a
// sixteenth less room than base64.

import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";

const bytes = gzipSync(await buffer(process.stdin), { level: 9, memLevel: 9 });
// The length comes first, since the last word is padded.
const words = Buffer.alloc(4 + 4 * Math.ceil(bytes.length / 4));
words.writeUInt32BE(bytes.length);
bytes.copy(words, 4);
const digits = Buffer.alloc((words.length / 4) * 5);
for (let at = 0; at < digits.length; at++) {
  digits[at] = 33 + (Math.floor(words.readUInt32BE(4 * Math.floor(at / 5)) / 85 ** (4 - (at % 5))) % 85);
}
// "<" could end an element.
process.stdout.write(digits.toString("ascii").replaceAll("<", "~"));
