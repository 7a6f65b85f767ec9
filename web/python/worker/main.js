// A worker's life. It either boots Python once, or takes a copy of the result and runs one program with it.

/** @param {string} packed @returns {Promise<PythonRuntime>} */
async function boot(packed) {
  const parts = readArchive(await unpack(packed).arrayBuffer());
  const module = await WebAssembly.compile(parts.wasm);
  const code = { module, glue: new Blob([parts.glue], { type: "text/javascript" }), library: new Blob([parts.library]) };
  const interpreter = new Interpreter();
  await interpreter.load({ ...code, freers: [] });
  return { ...code, ...interpreter.boot() };
}

/** @param {PythonRuntime} runtime */
async function copy(runtime) {
  const interpreter = new Interpreter();
  const [buffer] = await Promise.all([runtime.snapshot.arrayBuffer(), interpreter.load(runtime)]);
  const snapshot = new Uint8Array(buffer);
  interpreter.restore(snapshot);
  onmessage = ({ data }) => {
    const isReusable = interpreter.run(data.run);
    if (isReusable) interpreter.restore(snapshot);
  };
  sealWorker();
  return true;
}

onmessageerror = () => postMessage(null);
onmessage = async ({ data }) => {
  try {
    postMessage(await (data.copy ? copy(data.copy) : boot(data.boot)));
  } catch {
    postMessage(null);
  }
};
