// Running Python programs with the CPython that the page carries. The workers' side is in `python/worker`.

class Python {
  /** What each worker is made from, or null if this browser cannot. @type {Promise<PythonRuntime | null> | undefined} */
  #runtime;
  /** A worker that has run nothing yet. @type {Promise<Worker | null> | undefined} */
  #spare;
  /** The last run's worker, which only the same program may have. @type {{ program: string, worker: Worker } | undefined} */
  #used;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  start() {
    this.#runtime ??= bootPython().catch(() => null);
    this.#spare ??= this.#runtime.then((runtime) => runtime && copyPython(runtime)).catch(() => null);
  }

  /**
   * @param {PythonRequest} request
   * @param {AbortSignal} [signal]
   * @returns {Promise<PythonResult>}
   */
  run(request, signal = new AbortController().signal) {
    this.start();
    return new Promise((resolve) => {
      const stop = () => resolve("Stopped");
      if (signal.aborted) return stop();
      signal.addEventListener("abort", stop);
      this.#queue = this.#queue
        .then(() => this.#runNow(request, signal))
        .then(resolve, () => resolve("Unavailable"))
        .then(() => signal.removeEventListener("abort", stop));
    });
  }

  /**
   * @param {PythonRequest} request
   * @param {AbortSignal} signal
   * @returns {Promise<PythonResult>}
   */
  async #runNow(request, signal) {
    const program = JSON.stringify(request.program);
    const worker = this.#used?.program === program ? this.#used.worker : await this.#spare;
    if (signal.aborted) return "Stopped";
    if (worker !== this.#used?.worker) {
      this.#used?.worker.terminate();
      this.#spare = undefined;
      this.start();
    }
    this.#used = undefined;
    if (!worker) return "Unavailable";
    const { result, isReusable } = await superviseRun(worker, request, signal);
    if (isReusable) this.#used = { program, worker };
    else worker.terminate();
    return result;
  }
}
