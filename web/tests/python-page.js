// Runs Python programs in an open page, through the `Python` of web/python.js.

const LIMITS = { seconds: 60, memory_mib: 512, output_kib: 1024 };

// `code` is main.py. Files are given as objects, from name to text.
export function request(code, { modules = {}, standIns = {}, words = [], stdin = "", files = {}, ...limits } = {}) {
  return {
    program: { main: "main.py", files: Object.entries({ "main.py": code, ...modules }), stand_ins: Object.entries(standIns) },
    input: { arguments: words, stdin, files: Object.entries(files) },
    limits: { ...LIMITS, ...limits },
  };
}

export function run(page, code, options) {
  return page.evaluate((asked) => (self.testedPython ??= new Python()).run(asked), request(code, options));
}

export const pythonWorkers = (page) => page.workers().filter((worker) => worker.url().startsWith("data:"));
