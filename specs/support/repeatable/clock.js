// Replaces the real clock with one that stands still until a spec moves it, so that a slow machine changes no result.
const os = process.getBuiltinModule('node:os');

const START = Date.UTC(2020, 0, 1);
/** Thinking that is limited by `timeMs` must end, so each reading of `performance.now` takes this long. */
const READING_MS = 0.25;
/** A shorter timer is a pause, and runs by itself. One this long is a time limit, and waits for the clock. */
const TIME_LIMIT_MS = 1000;
const POLL_MS = 20;
const POLLS_BEFORE_ADVICE = 250;

let [elapsedMs, readings] = [0, 0];

/** A setTimeout whose longer timers wait for the clock. */
function waitingForClock({ setTimeout, setInterval, clearInterval }) {
  const held = (action, delayMs, args) => {
    const dueAt = elapsedMs + delayMs;
    let polls = 0;
    const timer = setInterval(() => {
      if (elapsedMs >= dueAt) {
        clearInterval(timer);
        action(...args);
      } else if (++polls === POLLS_BEFORE_ADVICE && timer.hasRef() && globalThis.expect)
        console.warn(`A timer of ${delayMs} ms is waiting for moveClock. See docs/testing.md.`);
    }, POLL_MS);
    return timer;
  };
  return new Proxy(setTimeout, {
    apply: (_, __, [action, delayMs, ...args]) =>
      delayMs >= TIME_LIMIT_MS ? held(action, delayMs, args) : setTimeout(action, delayMs, ...args),
  });
}

function stopClock() {
  const RealDate = Date;
  RealDate.now = () => START + elapsedMs;
  globalThis.Date = new Proxy(RealDate, {
    construct: (_, args, Class) => Reflect.construct(RealDate, args.length > 0 ? args : [RealDate.now()], Class),
    apply: () => String(new RealDate(RealDate.now())),
  });
  performance.now = () => elapsedMs + READING_MS * readings++;
  globalThis.setTimeout = waitingForClock(globalThis);
  // How much other threads get done is a matter of real time, so a spec has them only if it asks.
  os.availableParallelism = () => 1;
}

function moveClock(seconds) {
  elapsedMs += 1000 * seconds;
}

function resetClock() {
  [elapsedMs, readings] = [0, 0];
}

module.exports = { moveClock, resetClock, START, stopClock };
