// What one run has used.

class Run {
  #sleepLeft;
  /** @type {number | null} */
  #asleepAt = null;

  /** @param {PythonLimits} limits @param {(isHolding: boolean) => void} setHolding See `Output`. */
  constructor(limits, setHolding) {
    this.memoryLimit = limits.memory_mib * 2 ** 20;
    this.output = new Output(limits.output_kib * 1024, setHolding);
    this.#sleepLeft = (limits.seconds * 1000) / 2;
  }

  // A sleeping Python calls this without a break, for the time. The page hears when half of the limit has gone so.
  sleep() {
    const now = performance.now();
    if (this.#sleepLeft > 0) {
      this.#sleepLeft -= now - (this.#asleepAt ?? now);
      if (this.#sleepLeft <= 0) report({ slept: true });
    }
    this.#asleepAt = now;
    this.output.sendIfDue();
    return now;
  }

  // Python reads another clock before each sleep, which tells one from the last.
  wake() {
    this.#asleepAt = null;
  }
}
