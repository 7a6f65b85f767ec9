// Sending a program's output to the page while it runs, since a worker that is ended can send no more.

// The first writes go at once. A message for each one of a flood would choke the page, so later ones are gathered.
const PROMPT_WRITES = 1000;
const GATHERED_BYTES = 1 << 16;
const GATHERED_MILLISECONDS = 20;

/** @type {(report: PythonReport) => void} */
const report = (message) => postMessage(message);

class Output {
  #streams = [1, 2].map((stream) => ({ stream, gathered: new Uint8Array(GATHERED_BYTES), length: 0, total: 0 }));
  #writes = 0;
  /** When the oldest byte that is not yet sent was written. @type {number | null} */
  #heldSince = null;
  #limit;
  #setHolding;

  /**
   * @param {number} limit In bytes, for each stream.
   * @param {(isHolding: boolean) => void} setHolding While it holds bytes, `sendIfDue` must be called often.
   */
  constructor(limit, setHolding) {
    this.#limit = limit;
    this.#setHolding = setHolding;
  }

  /** @param {number} stream @param {Int8Array} bytes */
  write(stream, bytes) {
    const held = this.#streams[stream - 1];
    for (let at = 0; at < bytes.length; ) {
      const part = bytes.subarray(at, at + GATHERED_BYTES - held.length);
      held.gathered.set(part, held.length);
      held.length += part.length;
      held.total += part.length;
      at += part.length;
      if (held.total > this.#limit) halt("output");
      if (held.length === GATHERED_BYTES) this.send();
    }
    if (++this.#writes <= PROMPT_WRITES) return this.send();
    this.#heldSince ??= performance.now();
    this.#setHolding(true);
  }

  sendIfDue() {
    if (this.#heldSince !== null && performance.now() > this.#heldSince + GATHERED_MILLISECONDS) this.send();
  }

  send() {
    for (const held of this.#streams) {
      if (held.length > 0) report({ stream: held.stream, bytes: held.gathered.slice(0, held.length) });
      held.length = 0;
    }
    this.#heldSince = null;
    this.#setHolding(false);
  }
}
