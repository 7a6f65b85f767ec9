// CPython, driven through its C functions as `python3` drives it.

// As in `src/native/runner/launch.rs`.
const ENVIRONMENT = {
  LANG: "C.UTF-8",
  TERM: "dumb",
  HOME: PYTHON_FOLDERS.working,
  TMPDIR: PYTHON_FOLDERS.working,
  PYTHONHOME: "/",
  PYTHONUNBUFFERED: "1",
  PYTHONDONTWRITEBYTECODE: "1",
  PYTHONHASHSEED: "0",
};
// Most runs fit in this. Memory never shrinks, so a worker that grows past it is not used again.
const USUAL_MEMORY = 48 << 20;

class Interpreter {
  /** Emscripten fills this in. */
  #emscripten = /** @type {Emscripten} */ ({});
  #files = /** @type {Files} */ ({});
  /** @type {Run | undefined} */
  #run;
  #stackTop = 0;

  /** @param {Omit<PythonRuntime, "snapshot">} runtime */
  async load({ module, glue, library, freers }) {
    const { default: createModule } = await import(URL.createObjectURL(glue));
    await new Promise((resolve, reject) => {
      /** @type {(imports: { env: EmscriptenImports }, accept: (...made: unknown[]) => void) => void} */
      const instantiateWasm = (imports, accept) => {
        Object.assign(this.#emscripten.ENV, ENVIRONMENT);
        restrictImports(imports.env, this.#ownImports(imports.env));
        WebAssembly.instantiate(module, imports)
          .then((instance) => {
            makeFreersUseStack(instance.exports, freers);
            accept(instance, module);
          })
          .catch(reject);
      };
      // Pyodide's `main` and its loader would only add the bridge to JavaScript.
      const settings = { noInitialRun: true, preRun: [], API: { config: {}, runtimeEnv: {} }, instantiateWasm };
      createModule(Object.assign(this.#emscripten, settings)).then(resolve, reject);
    });
    this.#emscripten.growMemory(USUAL_MEMORY);
    this.#stackTop = this.#emscripten.stackSave();
    const libraryFiles = readArchive(await library.arrayBuffer());
    this.#files = new Files(this.#emscripten, libraryFiles, (stream, bytes) => this.#run?.output.write(stream, bytes));
  }

  // Starts Python, and gives the snapshot that every run begins from.
  boot() {
    const emscripten = this.#emscripten;
    this.#files.renew();
    emscripten.HEAPU8[emscripten._Py_UTF8Mode] = 1;
    emscripten._Py_Initialize();
    if (!this.#launch("warm_up()")) throw new Error("Python did not start");
    const freers = findFreers(emscripten);
    return { freers, snapshot: new Blob([emscripten.HEAPU8.subarray(0, emscripten._sbrk(0))]) };
  }

  /** @param {Uint8Array} snapshot */
  restore(snapshot) {
    this.#emscripten.HEAPU8.set(snapshot);
    this.#emscripten.HEAPU8.fill(0, snapshot.length);
    this.#emscripten.stackRestore(this.#stackTop);
    this.#files.renew();
  }

  /** It must be restored first. @param {PythonRequest} request */
  run({ program, input, limits }) {
    const emscripten = this.#emscripten;
    // With this flag, Python asks for signals every few steps.
    const flag = emscripten._Py_EMSCRIPTEN_SIGNAL_HANDLING;
    this.#run = new Run(limits, (isHolding) => (emscripten.HEAPU8[flag] = Number(isHolding)));
    const stop = catchStop(() => {
      this.#files.add(PYTHON_FOLDERS.program, program.files);
      this.#files.add(PYTHON_FOLDERS.standIns, program.stand_ins);
      this.#files.add(PYTHON_FOLDERS.working, input.files);
      this.#files.add("/dev", [["stdin", input.stdin]]);
      return emscripten._Py_Exit(this.#runMain(`${PYTHON_FOLDERS.program}/${program.main}`, input.arguments) ? 0 : 1);
    });
    this.#run.output.send();
    const isReusable = typeof stop === "number" && emscripten.HEAPU8.length === USUAL_MEMORY;
    report({ stop, isReusable });
    return isReusable;
  }

  /** @param {string} path @param {string[]} words */
  #runMain(path, words) {
    const emscripten = this.#emscripten;
    // A list of strings in JSON is one in Python too.
    if (!this.#launch(`prepare(*${JSON.stringify([PYTHON_FOLDERS.standIns, path, ...words])})`)) return false;
    const name = emscripten.stringToNewUTF8(path);
    const file = emscripten._fopen(name, emscripten.stringToNewUTF8("rb"));
    return file !== 0 && emscripten._PyRun_SimpleFileEx(file, name, 1) === 0;
  }

  /** @param {string} call Of a function in `quadrille_launch.py`. */
  #launch(call) {
    return this.#emscripten._PyRun_SimpleString(this.#emscripten.stringToNewUTF8(`__import__("quadrille_launch").${call}`)) === 0;
  }

  /** @param {EmscriptenImports} usual @returns {EmscriptenImports} */
  #ownImports({ emscripten_resize_heap: resizeMemory, clock_time_get: readClock }) {
    return {
      exit: (status) => halt(status & 255),
      proc_exit: (status) => halt(status & 255),
      emscripten_resize_heap: (bytes) => bytes >>> 0 <= (this.#run?.memoryLimit ?? 0) && resizeMemory(bytes),
      emscripten_get_now: () => this.#run?.sleep() ?? performance.now(),
      clock_time_get: (...request) => {
        this.#run?.wake();
        return readClock(...request);
      },
      _Py_CheckEmscriptenSignals_Helper: () => this.#run?.output.sendIfDue(),
      __syscall_socket: () => -this.#emscripten.ERRNO_CODES.EACCES,
      // A timer could fire only after its run, in another's memory.
      _setitimer_js: () => 0,
      // The bridge to JavaScript asks for a table as the module loads.
      __hiwire_deduplicate_new: () => null,
    };
  }
}
