// The parts of Pyodide's Emscripten module that the worker uses. They are no promised interface, so its version is pinned.

interface EmscriptenNode {
  /** Only a plain file has this. */
  usedBytes?: number;
  pipe?: object;
  stream_ops: { read: unknown; llseek: unknown };
}

interface EmscriptenStream {
  node: EmscriptenNode;
  position: number;
}

type EmscriptenWrite = (stream: EmscriptenStream, buffer: Int8Array, offset: number, length: number, position?: number) => number;

interface Emscripten {
  ENV: Record<string, string>;
  ERRNO_CODES: Record<string, number>;
  HEAPU8: Uint8Array<ArrayBuffer>;
  FS: {
    root: EmscriptenNode | null;
    streams: EmscriptenStream[];
    ErrnoError: new (code: number) => object;
    staticInit(): void;
    create(path: string, mode: number): EmscriptenNode;
    makedev(major: number, minor: number): number;
    registerDevice(device: number, operations: { write: EmscriptenWrite }): void;
    mkdev(path: string, device: number): void;
    mkdirTree(path: string): void;
    chdir(path: string): void;
    open(path: string, flags: string): EmscriptenStream;
    writeFile(path: string, bytes: Uint8Array): void;
    write: EmscriptenWrite;
  };
  MEMFS: { resizeFileStorage(node: EmscriptenNode, size: number): void };
  growMemory(bytes: number): void;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  _sbrk(increment: number): number;
  _fopen(path: number, mode: number): number;
  _Py_Initialize(): void;
  _PyRun_SimpleString(code: number): number;
  _PyRun_SimpleFileEx(file: number, path: number, closes: number): number;
  _PyImport_ImportModule(name: number): number;
  _PyObject_GetAttrString(object: number, name: number): number;
  _PyTuple_Size(tuple: number): number;
  _PyTuple_GetItem(tuple: number, at: number): number;
  _PyType_GetSlot(type: number, slot: number): number;
  _Py_Exit(status: number): never;
  /** The addresses of two C variables. */
  _Py_UTF8Mode: number;
  _Py_EMSCRIPTEN_SIGNAL_HANDLING: number;
}

type EmscriptenImports = Record<string, (...numbers: number[]) => unknown>;
