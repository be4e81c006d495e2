// The patches that only the guest Python has. Like those in patches.ts, they lean on Pyodide's
// internals, so check them at an upgrade (docs/development.md).
import type { PyodideAPI } from "pyodide";

const SIGALRM = 14;
const PAGE_BYTES = 65_536;
const POLLS_A_LOOK = 16;

/** Pyodide would grow to 4 GB, and take the tab with it. Refused memory is a `MemoryError`. */
export function limitMemory(megabytes: number): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > megabytes * 2 ** 20) {
      throw new RangeError("The guest's memory is full.");
    }
    return grow.call(this, pages);
  };
}

/**
 * Gives a function that has Python get SIGALRM after so many seconds, or with 0 calls that off.
 * Python polls an interrupt buffer that another thread is meant to write to. Sharing one takes
 * headers that a static host doesn't send, so this one looks at the clock when it is read.
 */
export function alarmClock(pyodide: PyodideAPI): (seconds: number) => void {
  let [polls, due, interval] = [0, 0, 0];
  const buffer = {
    get 0() {
      if (++polls % POLLS_A_LOOK || performance.now() < due) return 0;
      due = performance.now() + interval;
      return SIGALRM;
    },
    set 0(_cleared) {},
  };
  return (seconds) => {
    interval = 1000 * seconds;
    due = performance.now() + interval;
    pyodide.setInterruptBuffer((seconds ? buffer : undefined) as unknown as Int32Array);
  };
}
