import { useEffect, useState } from 'preact/hooks';

const TICK_MS = 200;

/** Draws a component again several times a second, for a clock. */
export function useTicking(isRunning: boolean): void {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = isRunning ? setInterval(() => redraw((count) => count + 1), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
}
