// Ending a run from deep inside the WebAssembly.

// It is thrown, and nothing in Python or in C can catch it.
class Halt {
  /** @param {PythonStop} stop */
  constructor(stop) {
    this.stop = stop;
  }
}

/** @param {PythonStop} stop @returns {never} */
function halt(stop) {
  throw new Halt(stop);
}

/** @param {() => PythonStop} work @returns {PythonStop} */
function catchStop(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Halt) return error.stop;
    // Firefox has the first wording of each, and Chromium the second.
    if (/too much recursion|call stack size/.test(String(error))) return "stack";
    return /out of memory|allocation failed/i.test(String(error)) ? "memory" : "crash";
  }
}
