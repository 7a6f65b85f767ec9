// Freeing long chains of objects, such as linked lists and tracebacks.
// CPython puts off the rest of a chain when its C stack runs low. But freeing uses only the browser's stack,
// which CPython cannot see, and which ends after about a thousand links. So each link is made to use the C stack too.

// A module whose function `g` calls `f` with the C stack's pointer `s` lower by 16 KiB.
const STACK_USER = new Uint8Array([
  ...[0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
  ...[1, 5, 1, 0x60, 1, 0x7f, 0], // (type (func (param i32)))
  ...[2, 12, 2, 0, 1, 0x66, 0, 0, 0, 1, 0x73, 3, 0x7f, 1], // (import "" "f" (func)) (import "" "s" (global (mut i32)))
  ...[3, 2, 1, 0], // (func)
  ...[7, 5, 1, 1, 0x67, 0, 1], // (export "g" (func 1))
  ...[10, 26, 1, 24, 0], // Its code:
  ...[0x23, 0, 0x41, 0x80, 0x80, 1, 0x6b, 0x24, 0], // s -= 16384
  ...[0x20, 0, 0x10, 0], // f(object)
  ...[0x23, 0, 0x41, 0x80, 0x80, 1, 0x6a, 0x24, 0, 0x0b], // s += 16384
]);
const PY_TP_DEALLOC = 52;

/**
 * Gives the pointers to the functions that free `CHAINED_TYPES` of `quadrille_launch.py`.
 * @param {Emscripten} emscripten
 */
function findFreers(emscripten) {
  const launcher = emscripten._PyImport_ImportModule(emscripten.stringToNewUTF8("quadrille_launch"));
  const types = emscripten._PyObject_GetAttrString(launcher, emscripten.stringToNewUTF8("CHAINED_TYPES"));
  const length = emscripten._PyTuple_Size(types);
  return Array.from({ length }, (_, at) => emscripten._PyType_GetSlot(emscripten._PyTuple_GetItem(types, at), PY_TP_DEALLOC));
}

/** @param {WebAssembly.Exports} exports @param {number[]} freers */
function makeFreersUseStack(exports, freers) {
  const module = new WebAssembly.Module(STACK_USER);
  const table = /** @type {WebAssembly.Table} */ (exports.__indirect_function_table);
  for (const pointer of freers) {
    const imports = { "": { f: table.get(pointer), s: exports.__stack_pointer } };
    table.set(pointer, new WebAssembly.Instance(module, imports).exports.g);
  }
}
