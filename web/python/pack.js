// Prints Pyodide and the chosen parts of its library as text for the page. `worker/archive.js` reads it.

import { readFileSync } from "node:fs";
import { gzipSync, inflateRawSync } from "node:zlib";

/** @typedef {[string, Buffer][]} Files */

/** @param {string} path */
const read = (path) => readFileSync(new URL(path, import.meta.url));
/** @param {string} name */
const readPyodide = (name) => read(`../node_modules/pyodide/${name}`);

/** @param {Buffer} zip @returns {Files} */
function unzip(zip) {
  const [ENTRY, STORED] = [0x04034b50, 0];
  /** @type {Files} */
  const files = [];
  for (let at = 0; zip.readUInt32LE(at) === ENTRY; ) {
    const nameEnd = at + 30 + zip.readUInt16LE(at + 26);
    const start = nameEnd + zip.readUInt16LE(at + 28);
    const packed = zip.subarray(start, start + zip.readUInt32LE(at + 18));
    files.push([zip.toString("utf8", at + 30, nameEnd), zip.readUInt16LE(at + 8) === STORED ? packed : inflateRawSync(packed)]);
    at = start + packed.length;
  }
  return files;
}

/** @param {Files} library @returns {Files} */
function choose(library) {
  const wanted = read("library.txt").toString().replace(/#.*/g, "").trim().split(/\s+/);
  return wanted.flatMap((part) => {
    const found = library.filter(([name]) => name === `${part}.py` || (name.startsWith(`${part}/`) && name.endsWith(".py")));
    if (found.length === 0) throw new Error(`library.txt names ${part}, which Pyodide's library lacks`);
    return found;
  });
}

/** @param {Files} files */
function archive(files) {
  const index = JSON.stringify(files.map(([name, bytes]) => [name, bytes.length]));
  return Buffer.concat([Buffer.from(`${index}\n`), ...files.map(([, bytes]) => bytes)]);
}

/**
 * Ascii85 of the length and the bytes. It has "~" for "<", which could end an element.
 * @param {Buffer} bytes
 */
function encode(bytes) {
  const words = Buffer.alloc(4 + 4 * Math.ceil(bytes.length / 4));
  words.writeUInt32BE(bytes.length);
  bytes.copy(words, 4);
  const digits = Buffer.alloc((words.length / 4) * 5);
  for (let at = 0; at < digits.length; at++) {
    digits[at] = 33 + (Math.floor(words.readUInt32BE(4 * Math.floor(at / 5)) / 85 ** (4 - (at % 5))) % 85);
  }
  return digits.toString("ascii").replaceAll("<", "~");
}

const library = archive([...choose(unzip(readPyodide("python_stdlib.zip"))), ["quadrille_launch.py", read("quadrille_launch.py")]]);
const whole = archive([["wasm", readPyodide("pyodide.asm.wasm")], ["glue", readPyodide("pyodide.asm.mjs")], ["library", library]]);
process.stdout.write(encode(gzipSync(whole, { level: 9, memLevel: 9 })));
