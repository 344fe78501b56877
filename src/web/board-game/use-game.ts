// One saved game: opening it, making moves in it, the computer's turns, and other tabs.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { GameAction, GameView } from '../engine/board-game';
import { engine } from '../engine/client';
import { NOT_FOUND } from '../parts/messages';
import { DELETED, NOT_SAVED, Slot } from '../storage';
import { useStorage } from '../use-storage';

/** Long enough to see one's own move land before the computer answers. */
const COMPUTER_PAUSE_MS = 500;
const OVERTAKEN = 'This game moved on in another tab, and is now up to date here.';

export interface OpenGame {
  view: GameView | null;
  /** Why the game cannot be opened, or why the last action was refused. */
  problem: string;
  setProblem: (problem: string) => void;
  banner: string;
  act: (action: GameAction) => Promise<void>;
}

export function useGame(id: string): OpenGame {
  const slot = useMemo(() => new Slot('game', id), [id]);
  const [view, setView] = useState<GameView | null>(null);
  const [problem, setProblem] = useState('');
  const [notice, setNotice] = useState('');
  /** The save that the next action must build on. An answer for any other has been overtaken. */
  const latest = useRef<string | null>(null);
  const fail = (error: Error): void => setProblem(error.message);

  const open = async (ifGone: string): Promise<void> => {
    const save = (latest.current = slot.read());
    if (save === null) {
      setView(null);
      return setProblem(ifGone);
    }
    const opened = await engine('openGame', save);
    if (latest.current !== save) return;
    latest.current = opened.save;
    setView(opened);
  };

  const catchUp = (): void => {
    setNotice(OVERTAKEN);
    open(DELETED).catch(fail);
  };

  const act = async (action: GameAction): Promise<void> => {
    if (!view) return;
    const next = await engine('act', view.save, action).catch(fail);
    if (!next || latest.current !== view.save) return;
    if (!slot.write(next.save)) return catchUp();
    latest.current = next.save;
    setView(next);
    setProblem('');
    setNotice('');
  };

  useEffect(() => void open(NOT_FOUND).catch(fail), [slot]);
  useStorage(() => slot.conflict && catchUp());

  useEffect(() => {
    if (!view || view.result || !view.players[view.turn].level) return undefined;
    const timer = setTimeout(() => act('computer'), COMPUTER_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [view]);

  return { view, problem, setProblem, banner: slot.isUnsaved ? NOT_SAVED : notice, act };
}
