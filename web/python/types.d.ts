// What passes between the game, the page's `Python` and its workers.

/** Each file's name, which may have folders in it, and its text. */
type PythonFiles = [string, string][];

interface PythonLimits {
  seconds: number;
  memory_mib: number;
  /** For standard output and for standard error, each. */
  output_kib: number;
}

interface PythonRequest {
  program: { main: string; files: PythonFiles; stand_ins: PythonFiles };
  input: { arguments: string[]; stdin: string; files: PythonFiles };
  limits: PythonLimits;
}

/** `Ending` in `src/host/runner.rs`. */
type PythonEnding =
  | { Exited: number }
  | { TimeLimit: number }
  | { Waited: number }
  | { MemoryLimit: number }
  | { OutputLimit: number };

type PythonResult = { stdout: string; stderr: string; ending: PythonEnding } | "Unavailable" | "Stopped";

/** An exit status, or what cut the run short. */
type PythonStop = number | "time" | "sleep" | "output" | "memory" | "stack" | "crash";

/** A started Python. The large parts are blobs, which the page passes on without copying. */
interface PythonRuntime {
  module: WebAssembly.Module;
  /** Emscripten's JavaScript for the module. */
  glue: Blob;
  /** An archive of the standard library. */
  library: Blob;
  /** The used part of the module's memory. */
  snapshot: Blob;
  /** See `worker/freeing.js`. */
  freers: number[];
}

/** To a worker. It answers `boot` with a runtime and `copy` with true, or either with null. */
type PythonOrder = { boot: string } | { copy: PythonRuntime } | { run: PythonRequest };

/** From a worker, during a run. */
type PythonReport = { stream: number; bytes: Uint8Array } | { slept: true } | { stop: PythonStop; isReusable: boolean };
