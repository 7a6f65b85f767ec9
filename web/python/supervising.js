// Watching one run from the page. The worker is a pupil's, so nothing that it says is trusted.

// What a shell reports for a program that aborted.
const PYTHON_CRASH_STATUS = 134;

// One stream's text, up to its limit.
class PythonOutput {
  #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  #text = "";

  /** @param {number} room In bytes. It is negative once the limit is passed. */
  constructor(room) {
    this.room = room;
  }

  /** @param {Uint8Array} bytes */
  add(bytes) {
    this.#text += this.#decoder.decode(bytes.subarray(0, this.room), { stream: true });
    this.room -= bytes.length;
  }

  finish() {
    return this.#text + this.#decoder.decode();
  }
}

/**
 * @param {PythonStop} stop
 * @param {string} stderr
 * @param {PythonLimits} limits
 * @returns {{ stderr: string, ending: PythonEnding }}
 */
function explainPythonStop(stop, stderr, limits) {
  /** @type {(line: string, status: number) => { stderr: string, ending: PythonEnding }} */
  const complain = (line, status) => ({
    stderr: `${stderr}${stderr === "" || stderr.endsWith("\n") ? "" : "\n"}${line}\n`,
    ending: { Exited: status },
  });
  if (stop === "time") return { stderr, ending: { TimeLimit: limits.seconds } };
  if (stop === "sleep") return { stderr, ending: { Waited: limits.seconds } };
  if (stop === "output") return { stderr, ending: { OutputLimit: limits.output_kib } };
  if (stop === "stack") return complain("RecursionError: maximum recursion depth exceeded", 1);
  // The same rule as in `src/native/runner/ending.rs`.
  const lacksMemory = stop === "memory" || (stop !== 0 && stderr.slice(-4096).includes("MemoryError"));
  if (lacksMemory) return { stderr, ending: { MemoryLimit: limits.memory_mib } };
  if (stop === "crash") return complain("SystemError: Python has crashed, or was asked for what a web page cannot do", PYTHON_CRASH_STATUS);
  return { stderr, ending: { Exited: stop } };
}

/**
 * @param {Worker} worker
 * @param {PythonRequest} request
 * @param {AbortSignal} signal
 * @returns {Promise<{ result: PythonResult, isReusable: boolean }>}
 */
function superviseRun(worker, request, signal) {
  const { limits } = request;
  const [stdout, stderr] = [new PythonOutput(limits.output_kib * 1024), new PythonOutput(limits.output_kib * 1024)];
  let hasMostlySlept = false;
  return new Promise((resolve) => {
    /** @type {(result: PythonResult, isReusable: boolean) => void} */
    const finish = (result, isReusable) => {
      clearTimeout(timer);
      signal.removeEventListener("abort", abort);
      worker.onmessage = worker.onmessageerror = worker.onerror = null;
      resolve({ result, isReusable });
    };
    /** @param {PythonStop} stop */
    const end = (stop, isReusable = false) => {
      const plainStderr = stderr.finish().replaceAll(`${PYTHON_FOLDERS.program}/`, "");
      finish({ stdout: stdout.finish(), ...explainPythonStop(stop, plainStderr, limits) }, isReusable);
    };
    /** @param {Record<string, unknown>} report */
    const hear = ({ stream, bytes, stop, isReusable, slept }) => {
      if ((stream === 1 || stream === 2) && bytes instanceof Uint8Array && bytes.length > 0) {
        const output = stream === 1 ? stdout : stderr;
        output.add(bytes);
        if (output.room < 0) end("output");
      } else if (slept === true && !hasMostlySlept) {
        hasMostlySlept = true;
      } else if (typeof stop === "number" && stop === (stop & 255)) {
        end(stop, isReusable === true);
      } else {
        end(stop === "stack" || stop === "memory" ? stop : "crash");
      }
    };
    const abort = () => finish("Stopped", false);
    worker.postMessage({ run: request });
    const timer = setTimeout(() => end(hasMostlySlept ? "sleep" : "time"), limits.seconds * 1000);
    signal.addEventListener("abort", abort);
    worker.onmessage = ({ data }) => hear(Object(data));
    worker.onerror = worker.onmessageerror = (/** @type {Event} */ event) => {
      event.preventDefault();
      end("crash");
    };
  });
}
