// Starting Python's workers.

/** @param {string} id */
const readElement = (id) => document.getElementById(id)?.textContent ?? "";

/**
 * Gives a new worker, with its answer to a first message.
 * @param {PythonOrder} order
 * @returns {Promise<{ worker: Worker, answer: unknown }>}
 */
function startPythonWorker(order) {
  // From a `data:` address it has an origin of its own, without storage, and keeps the page's ban on connections.
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(readElement("python-worker"))}`, { type: "module" });
  return new Promise((resolve, reject) => {
    /** @param {Event} event */
    const fail = (event) => {
      event.preventDefault();
      worker.terminate();
      reject(new Error("Python's worker did not start"));
    };
    worker.onerror = worker.onmessageerror = fail;
    worker.onmessage = (event) => (event.data === null ? fail(event) : resolve({ worker, answer: event.data }));
    worker.postMessage(order);
  });
}

// Unpacks, compiles and starts Python, in a worker that runs no program.
async function bootPython() {
  // Python's data is the end of the page, so that the game need not wait for it.
  if (document.readyState === "loading") await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  const { worker, answer } = await startPythonWorker({ boot: readElement("python") });
  worker.terminate();
  return /** @type {PythonRuntime} */ (answer);
}

/** @param {PythonRuntime} runtime */
async function copyPython(runtime) {
  return (await startPythonWorker({ copy: runtime })).worker;
}
