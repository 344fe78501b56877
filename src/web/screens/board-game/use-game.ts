// One saved game: its moves, the computer's turns, and its clocks. Those stand still in a save, so the page adds the
// time for which a view has been on show.
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { withTimeSpent } from '../../../game/play/clock';
import type { GameAction, LocalGame } from '../../worker/board-game';
import { engine } from '../../client/engine';
import { useSaved, type Saved } from '../../client/local/use-saved';

/** Long enough to see one's own move land before the computer answers. */
const COMPUTER_PAUSE_MS = 500;
const RETRY_MS = 2000;
const LOOK_AT_CLOCK_MS = 200;
const HIDING_EVENTS = ['pagehide', 'visibilitychange'];

export interface OpenGame extends Omit<Saved<LocalGame>, 'slot' | 'change'> {
  /** When the view's times were read. */
  shownAt: number;
  act: (action: GameAction) => Promise<unknown>;
}

export function useGame(id: string): OpenGame {
  const { slot, change, ...saved } = useSaved('game', id, (save) => engine('openGame', save));
  const { view } = saved;
  const shownAt = useMemo(Date.now, [view]);
  const current = ({ save, allowedMs }: LocalGame): string =>
    allowedMs !== null ? withTimeSpent(save, Math.max(0, Date.now() - shownAt)) : save;

  // What a person asks for outranks the move that a computer is still thinking about.
  const asked = useRef(0);
  const [tries, setTries] = useState(0);
  const tryAgain = (): void => setTries((count) => count + 1);
  const act = async (action: GameAction): Promise<void> => {
    asked.current++;
    const isDone = await change((before) => engine('act', current(before), action), action === 'undo');
    asked.current--;
    if (!isDone) tryAgain();
  };

  useEffect(() => {
    if (!view || view.view.result || view.view.isPaused || !view.levels[view.view.turn]) return undefined;
    let isWanted = true;
    const think = async (before: LocalGame): Promise<LocalGame | null> => {
      const next = await engine('act', current(before), 'computer');
      return isWanted && asked.current === 0 ? next : null;
    };
    // It fails if its data cannot be downloaded just now.
    const move = async (): Promise<void> => {
      if (!(await change(think)) && isWanted) timer = setTimeout(tryAgain, RETRY_MS);
    };
    let timer = setTimeout(move, COMPUTER_PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [view, tries]);

  useEffect(() => {
    if (!view || view.allowedMs === null) return undefined;
    const { allowedMs } = view;
    const timer = setInterval(() => Date.now() - shownAt > allowedMs && act('look at the clock'), LOOK_AT_CLOCK_MS);
    return () => clearInterval(timer);
  }, [view]);

  // The time is saved on leaving the screen, and whenever the page is hidden, since a phone may end it then.
  const keepTime = useRef<() => unknown>(() => {});
  keepTime.current = () => view && view.allowedMs !== null && slot.write(current(view));
  useLayoutEffect(() => {
    const keep = (): unknown => keepTime.current();
    for (const event of HIDING_EVENTS) addEventListener(event, keep);
    return () => {
      for (const event of HIDING_EVENTS) removeEventListener(event, keep);
      keep();
    };
  }, []);

  return { ...saved, shownAt, act };
}
