// Calling the WebAssembly module, in the page or in a worker. `src/web/exports.rs` is the other side.

const toBytes = (text) => new TextEncoder().encode(text);
const toText = (bytes) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
// A string can hold half an emoji, which Rust's cannot. Encoding it replaces that.
const toJson = (value) =>
  JSON.stringify(value, (_, part) => (typeof part === "string" ? toText(toBytes(part)) : part));

async function instantiate(module, files, { putPixels, noteProgress, findRun }) {
  let held, result;
  const view = (at, length) => new Uint8Array(exports.memory.buffer, at >>> 0, length);
  const text = (at, length) => toText(view(at, length));
  const hold = (bytes) => (held = bytes)?.length ?? -1;
  const page = {
    fetch_held: (into) => view(into, held.length).set(held),
    give_result: (at, length) => (result = text(at, length)),
    put_pixels(x, y, width, height, at) {
      const pixels = new Uint8ClampedArray(exports.memory.buffer, at >>> 0, 4 * width * height);
      putPixels(new ImageData(pixels, width), x, y);
    },
    note_progress: (permille) => noteProgress(permille),
    list_files: () => hold(toBytes(toJson(files.paths()))),
    file_size: (at, length) => files.size(text(at, length)) ?? -1,
    read_file: (at, length) => hold(files.read(text(at, length))),
    write_file(at, length, bytes, count) {
      try {
        files.write(text(at, length), view(bytes, count).slice());
        return 0;
      } catch (error) {
        return error.name === "QuotaExceededError" ? 1 : 2;
      }
    },
    remove_file: (at, length) => files.remove(text(at, length)),
    find_run(at, length) {
      const reply = findRun(text(at, length));
      return hold(reply && toBytes(reply));
    },
  };
  const imports = { page };
  // The crates for ZIPs and workbooks declare wasm-bindgen's functions, and nothing that the game does calls them.
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    (imports[from] ??= {})[name] ??= () => {
      throw new Error(`${name} is not supplied`);
    };
  }
  const { exports } = await WebAssembly.instantiate(module, imports);
  return {
    // Gives the text that the function answers with, or null.
    call(name, argument = "", ...numbers) {
      result = null;
      exports[name](hold(toBytes(argument)), ...numbers);
      return result;
    },
    memoryBytes: () => exports.memory.buffer.byteLength,
  };
}
