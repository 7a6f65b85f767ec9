// Jobs in workers. A worker that is busy hears nothing, so the only way to cancel is to end it.

const MOST_WORKERS = 4;
// Most jobs end sooner than a new worker could start.
const CANCEL_DELAY = 300;
// A module's memory never shrinks, so a worker that has grown past this is ended too.
const KEPT_MEMORY = 24 << 20;

class Workers {
  idle = [];
  busy = new Map();
  waiting = [];

  // A worker runs the page's own script, since a page on a stick can load no other.
  constructor(script, module, files, send) {
    const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    Object.assign(this, { address, module, files, send });
  }

  start(job) {
    this.waiting.push(job);
    this.startWaiting();
  }

  cancel(id) {
    this.waiting = this.waiting.filter((job) => job.id !== id);
    const worker = this.busy.get(id);
    if (!worker) return;
    worker.isCancelled = true;
    setTimeout(() => this.release(id, false), CANCEL_DELAY);
  }

  startWaiting() {
    while (this.waiting.length && this.busy.size < MOST_WORKERS) {
      const { id, codec, request } = this.waiting.shift();
      const fail = () => (this.release(id, false), this.send({ JobNotStarted: id }));
      try {
        const worker = this.idle.pop() ?? new Worker(this.address);
        this.busy.set(id, Object.assign(worker, { isCancelled: false, onerror: fail }));
        worker.onmessage = ({ data }) => this.hear(id, worker, data);
        worker.postMessage({ module: this.module, codec, request, blobs: this.files.blobs() });
      } catch {
        setTimeout(fail);
      }
    }
  }

  hear(id, worker, { permille, reply, written, isReusable }) {
    if (permille !== undefined) return this.send({ JobProgress: [id, permille] });
    if (!worker.isCancelled) {
      written.forEach((bytes, path) => this.files.write(path, bytes));
      this.send({ JobEnded: { id, reply, written: [...written.keys()] } });
    }
    this.release(id, isReusable);
  }

  release(id, isReusable) {
    const worker = this.busy.get(id);
    if (!this.busy.delete(id)) return;
    if (isReusable && this.idle.length < 2) this.idle.push(worker);
    else worker.terminate();
    this.startWaiting();
  }
}

// What a job sees: the files in the page's memory, and what it writes itself.
class WorkerFiles {
  begin(blobs) {
    Object.assign(this, { blobs, written: new Map() });
  }

  paths() {
    return [...this.blobs.keys(), ...this.written.keys()];
  }

  size(path) {
    return this.written.get(path)?.length ?? this.blobs.get(path)?.size;
  }

  read(path) {
    const blob = this.blobs.get(path);
    return this.written.get(path) ?? (blob && new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob)));
  }

  write(path, bytes) {
    this.written.set(path, bytes);
  }

  remove(path) {
    this.written.delete(path);
  }
}

function runWorker() {
  const files = new WorkerFiles();
  let program, toldAt = 0;
  const noteProgress = (permille) => {
    if (performance.now() < toldAt + 100) return;
    toldAt = performance.now();
    postMessage({ permille });
  };
  onmessage = async ({ data: { module, codec, request, blobs } }) => {
    try {
      program ??= await instantiate(module, files, { noteProgress });
      files.begin(blobs);
      const reply = program.call("run_job", request, codec);
      postMessage({ reply, written: files.written, isReusable: program.memoryBytes() <= KEPT_MEMORY });
    } catch {
      // A panic, or no memory. The page plays on.
      postMessage({ reply: null, written: new Map(), isReusable: false });
    }
  };
}
