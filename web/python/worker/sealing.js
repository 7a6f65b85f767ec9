// Taking from the worker whatever could reach outside it. This is the second wall, after `imports.js`.

const KEPT_GLOBALS = new Set(
  `globalThis undefined NaN Infinity eval isNaN isFinite parseInt parseFloat
  Object Function Array Boolean Number BigInt String Symbol RegExp Date Math JSON Intl Promise Proxy Reflect
  Map Set WeakMap WeakSet Error RangeError TypeError InternalError
  ArrayBuffer DataView Int8Array Int16Array Int32Array BigInt64Array Float32Array Float64Array
  Uint8Array Uint8ClampedArray Uint16Array Uint32Array BigUint64Array
  WebAssembly TextEncoder TextDecoder crypto performance postMessage`.split(/\s+/),
);

function sealWorker() {
  // Some, such as `fetch` and `indexedDB`, belong to the global object's prototypes.
  for (let holder = globalThis; holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
    for (const name of Object.getOwnPropertyNames(holder)) {
      if (!KEPT_GLOBALS.has(name)) Reflect.deleteProperty(holder, name);
    }
  }
}
