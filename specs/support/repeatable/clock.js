// Replaces the real clock with one that stands still until a spec moves it, so that a slow machine changes no result.
const os = process.getBuiltinModule('node:os');

const START = Date.UTC(2020, 0, 1);
/** Thinking that is limited by `timeMs` must end, so each reading of `performance.now` takes this long. */
const READING_MS = 0.25;
/** A shorter timer is a pause, and runs by itself. One this long is a time limit, and waits for the clock. */
const TIME_LIMIT_MS = 1000;
const POLL_MS = 20;

let [elapsedMs, readings] = [0, 0];

function stopClock() {
  const { Date: RealDate, setInterval, clearInterval, setTimeout } = globalThis;
  RealDate.now = () => START + elapsedMs;
  globalThis.Date = new Proxy(RealDate, {
    construct: (_, args, Class) => Reflect.construct(RealDate, args.length > 0 ? args : [RealDate.now()], Class),
  });
  performance.now = () => elapsedMs + READING_MS * readings++;
  globalThis.setTimeout = (action, delayMs = 0, ...args) => {
    if (delayMs < TIME_LIMIT_MS) return setTimeout(action, delayMs, ...args);
    const dueAt = elapsedMs + delayMs;
    const timer = setInterval(() => elapsedMs >= dueAt && (clearInterval(timer), action(...args)), POLL_MS);
    return timer;
  };
  // How much other threads get done is a matter of real time, so a spec has them only if it asks.
  os.availableParallelism = () => 1;
}

function moveClock(seconds) {
  elapsedMs += 1000 * seconds;
}

module.exports = { moveClock, START, stopClock };
