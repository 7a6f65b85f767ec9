// Prints Pyodide and the chosen parts of its library as one archive. `worker/archive.js` reads it.

import { readFileSync } from "node:fs";
import { inflateRawSync } from "node:zlib";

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

const library = archive([...choose(unzip(readPyodide("python_stdlib.zip"))), ["quadrille_launch.py", read("quadrille_launch.py")]]);
const whole = archive([["wasm", readPyodide("pyodide.asm.wasm")], ["glue", readPyodide("pyodide.asm.mjs")], ["library", library]]);
process.stdout.write(whole);
