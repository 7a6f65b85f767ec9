// The file system in the worker's memory.

const OUTPUT_DEVICE = 64;
// As `Limits::PROGRAM` in `src/host/runner.rs`.
const DISK_BYTES = 64 << 20;

class Files {
  #emscripten;
  #library;
  #write;
  #room = 0;

  /**
   * @param {Emscripten} emscripten
   * @param {Record<string, Uint8Array>} library
   * @param {(stream: number, bytes: Int8Array) => void} write Takes standard output and standard error.
   */
  constructor(emscripten, library, write) {
    this.#emscripten = emscripten;
    this.#library = library;
    this.#write = write;
    this.#limitSize();
  }

  // Drops every file, open or not, and leaves the library and the three standard streams.
  renew() {
    const { FS } = this.#emscripten;
    FS.root = null;
    FS.streams = [];
    FS.staticInit();
    this.#room = DISK_BYTES;
    this.#addLibrary();
    this.add("/dev", [["stdin", ""]]);
    FS.open("/dev/stdin", "r");
    this.#openOutput(1, "/dev/stdout");
    this.#openOutput(2, "/dev/stderr");
    FS.mkdirTree(PYTHON_FOLDERS.working);
    FS.chdir(PYTHON_FOLDERS.working);
  }

  /** @param {string} folder @param {PythonFiles} files */
  add(folder, files) {
    this.#makeFolders(folder, files.map(([name]) => name));
    for (const [name, text] of files) this.#emscripten.FS.writeFile(`${folder}/${name}`, new TextEncoder().encode(text));
  }

  /** @param {string} folder @param {string[]} names */
  #makeFolders(folder, names) {
    const inner = new Set(["", ...names.map((name) => name.replace(/[^/]*$/, ""))]);
    for (const path of inner) this.#emscripten.FS.mkdirTree(`${folder}/${path}`);
  }

  // Every run shares these bytes, so the files have no way to be written.
  #addLibrary() {
    this.#makeFolders(PYTHON_FOLDERS.library, Object.keys(this.#library));
    for (const [name, contents] of Object.entries(this.#library)) {
      const node = this.#emscripten.FS.create(`${PYTHON_FOLDERS.library}/${name}`, 0o444);
      const { read, llseek } = node.stream_ops;
      Object.assign(node, { contents, usedBytes: contents.length, stream_ops: { read, llseek } });
    }
  }

  /** @param {number} stream @param {string} path */
  #openOutput(stream, path) {
    const { FS } = this.#emscripten;
    const device = FS.makedev(OUTPUT_DEVICE, stream);
    FS.registerDevice(device, {
      write: (_, buffer, offset, length) => {
        this.#write(stream, buffer.subarray(offset, offset + length));
        return length;
      },
    });
    FS.mkdev(path, device);
    FS.open(path, "w");
  }

  // Files and pipes take memory that the limit on the WebAssembly's own does not cover.
  #limitSize() {
    const { FS, MEMFS, ERRNO_CODES } = this.#emscripten;
    const [write, resize] = [FS.write, MEMFS.resizeFileStorage];
    /** @param {number} bytes */
    const take = (bytes) => {
      if (bytes > this.#room) throw new FS.ErrnoError(ERRNO_CODES.ENOSPC);
      this.#room -= bytes;
    };
    FS.write = (stream, buffer, offset, length, position) => {
      const { usedBytes, pipe } = stream.node;
      if (pipe) take(length);
      if (usedBytes !== undefined) take(Math.max(0, (position ?? stream.position) + length - usedBytes));
      return write(stream, buffer, offset, length, position);
    };
    MEMFS.resizeFileStorage = (node, size) => {
      take(size - (node.usedBytes ?? 0));
      resize(node, size);
    };
  }
}
