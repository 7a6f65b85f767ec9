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
  python = new Python();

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
    worker.cancellation.abort();
    setTimeout(() => this.release(id, false), CANCEL_DELAY);
  }

  startWaiting() {
    while (this.waiting.length && this.busy.size < MOST_WORKERS) {
      const { id, codec, request } = this.waiting.shift();
      const fail = () => (this.release(id, false), this.send({ JobNotStarted: id }));
      try {
        const worker = this.idle.pop() ?? new Worker(this.address);
        this.busy.set(id, Object.assign(worker, { cancellation: new AbortController(), onerror: fail }));
        worker.onmessage = ({ data }) => this.hear(id, worker, data);
        worker.postMessage({ module: this.module, codec, request, blobs: this.files.blobs() });
      } catch {
        setTimeout(fail);
      }
    }
  }

  hear(id, worker, { permille, runs, reply, written, isReusable }) {
    if (permille !== undefined) return this.send({ JobProgress: [id, permille] });
    if (runs) return this.makeRuns(worker, runs);
    if (!worker.cancellation.signal.aborted) {
      written.forEach((bytes, path) => this.files.write(path, bytes));
      this.send({ JobEnded: { id, reply, written: [...written.keys()] } });
    }
    this.release(id, isReusable);
  }

  // The job has guessed at the later runs, and will not want them from a program that has hung.
  async makeRuns(worker, requests) {
    const { signal } = worker.cancellation;
    const made = new Map();
    for (const request of requests) {
      const reply = await this.python.run(JSON.parse(request), signal);
      if (signal.aborted) return;
      made.set(request, toJson(reply));
      if (reply.ending?.Exited === undefined) break;
    }
    worker.postMessage({ made });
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

// The runs of Python that a job has asked for. `src/web/runner.rs` says why it is done again and again.
class JobRuns {
  made = new Map();
  wanted = new Set();

  // One program at a time, since each needs a new Python.
  find(request) {
    const program = request.slice(0, request.indexOf(',"input":{'));
    if (!this.wanted.size) this.program = program;
    if (!this.made.has(request) && program === this.program) this.wanted.add(request);
    return this.made.get(request);
  }
}

function runWorker() {
  const files = new WorkerFiles();
  let program, job, runs, toldAt = 0;
  const noteProgress = (permille) => {
    // What follows a run that is yet to be made has not really been done.
    if (runs.wanted.size || performance.now() < toldAt + 100) return;
    toldAt = performance.now();
    postMessage({ permille });
  };
  onmessage = async ({ data }) => {
    if (!data.made) [job, runs] = [data, new JobRuns()];
    data.made?.forEach((reply, request) => runs.made.set(request, reply));
    runs.wanted.clear();
    try {
      program ??= await instantiate(job.module, files, { noteProgress, findRun: (request) => runs.find(request) });
      files.begin(job.blobs);
      const reply = program.call("run_job", job.request, job.codec);
      if (runs.wanted.size) return postMessage({ runs: [...runs.wanted] });
      job = runs = null;
      postMessage({ reply, written: files.written, isReusable: program.memoryBytes() <= KEPT_MEMORY });
    } catch {
      // A panic, or no memory. The page plays on.
      postMessage({ reply: null, written: new Map(), isReusable: false });
    }
  };
}
