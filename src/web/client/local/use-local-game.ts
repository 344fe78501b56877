// A game of any kind that is kept in this browser. The runner is here, beside the storage, and the game is in the worker.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { say } from '../../../messages/message';
import { RUNNER } from '../../../messages/news';
import { COMMON_TEXT } from '../../../messages/page/common';
import { SAVING_TEXT } from '../../../messages/page/saving';
import type { KindName } from '../../../session/kind';
import { mirrored, type GameThread } from '../../../session/mirror';
import { Runner } from '../../../session/runner';
import { undoDepth } from '../../../session/snapshot';
import { hasMessage, ScrabbleError } from '../../../support/errors';
import { onLanguageChange } from '../../app/language/choice';
import { engine } from '../engine';
import { onStorageChange, Slot } from './storage';
import { useStorage } from './use-storage';

const COMPUTER = { pauseMs: 500, timeMs: 1000 };
const NOTE_CLOCK_MS = 1000;
/** Two windows whose clocks are this close show the same time. */
const SAME_TIME_MS = 50;
/** A phone may end a page at any time once it is hidden. */
const HIDING_EVENTS = ['pagehide', 'visibilitychange'];

const WORKER: GameThread = {
  after: (...args) => engine('after', ...args),
  undone: (save) => engine('undone', save),
  think: (save, turn) => engine('think', save, { ...turn, timeMs: COMPUTER.timeMs }),
};

export interface LocalGame<Action, View> {
  id: string;
  save: string;
  view: View;
  /** When the view's clocks began to run down, or Infinity while they stand. */
  shownAt: number;
  /** It changes with the game, even where an undo comes back to the same save. */
  revision: number;
  levels: readonly (string | null)[];
  news: string;
  banner: string;
  problem: string;
  setProblem: (problem: string) => void;
  /** Resolves to whether it was accepted. By default the seat is the one to move. */
  act: (action: Action, seat?: number, onRefusal?: (error: ScrabbleError) => void) => Promise<boolean>;
  undo: (() => Promise<boolean>) | null;
  redo: (() => Promise<boolean>) | null;
}

/** The game, or else why it cannot be opened; neither while it loads. */
export function useLocalGame<Action, View>(
  kind: KindName,
  id: string,
): { game: LocalGame<Action, View> | null; failure: Error | string | null } {
  const slot = useMemo(() => new Slot(kind, id), [id]);
  const [{ runner, revision }, setRunning] = useState({ runner: null as Runner<Action, View> | null, revision: 0 });
  const [failure, setFailure] = useState<Error | string | null>(null);
  const [problem, setProblem] = useState('');
  const [notice, setNotice] = useState('');
  useStorage();
  // These are words already, and may name a square in another notation.
  useLayoutEffect(() => onLanguageChange(() => (setProblem(''), setNotice(''))), []);

  useLayoutEffect(() => {
    let current: Runner<Action, View> | null = null;
    /** Counts each opening and stop, so that an opening which finishes late is dropped. */
    let attempt = 0;
    /** How far this window's time was put forward, to match another's. */
    let aheadMs = 0;
    const now = (): number => Date.now() + aheadMs;
    const tabs = new BroadcastChannel(`scrabble-kit:${kind}:${id}`);
    const show = (): void => setRunning(({ revision }) => ({ runner: current, revision: revision + 1 }));
    const noteClock = (): void => {
      if (current && current.snapshot.status.allowedMs < Infinity) slot.noteClock(current.elapsedMs);
    };
    const stop = (why?: Error | string): void => {
      current?.close();
      current = null;
      attempt++;
      if (!why) return;
      setFailure(why);
      show();
    };
    const open = async (ifGone: string): Promise<void> => {
      stop();
      const [mine, save] = [attempt, slot.read()];
      const opened = save === null ? ifGone : await engine('open', save).catch((error: Error) => error);
      if (mine !== attempt) return;
      if (typeof opened === 'string' || opened instanceof Error) return stop(opened);
      current = new Runner(mirrored<Action, View>(opened, WORKER), {
        now,
        clock: { startMs: now() - slot.clockMs, stoppedAfterMs: null },
        pauseMs: COMPUTER.pauseMs,
        storage: { write },
        onChange() {
          setProblem('');
          setNotice('');
          show();
        },
        onError: (error) => mine === attempt && setProblem((error as Error).message),
      });
      show();
      // A hidden window notes its clock only once a minute, unless it is asked.
      if (kind === 'game' || kind === 'duplicate') tabs.postMessage('opened');
    };
    /** Of all the windows on a game, the one whose turn has run longest is right. */
    const matchClock = (): void => {
      if (!current || current.waitsForComputer) return;
      const behindMs = slot.clockMs - current.elapsedMs;
      if (behindMs <= SAME_TIME_MS) return;
      aheadMs += behindMs;
      void current.catchUp();
    };
    const followOtherTab = (): void => {
      if (!slot.conflict) return matchClock();
      setNotice(SAVING_TEXT.overtaken);
      void open(SAVING_TEXT.deleted);
    };
    function write(save: string): void {
      if (slot.write(save)) return;
      followOtherTab();
      throw new ScrabbleError('GAME_OVER', RUNNER.closed);
    }
    void open(COMMON_TEXT.notSavedHere);

    const stopFollowing = onStorageChange(followOtherTab);
    const timer = setInterval(noteClock, NOTE_CLOCK_MS);
    for (const event of HIDING_EVENTS) addEventListener(event, noteClock);
    tabs.onmessage = () => {
      noteClock();
      // A chain's turns are too short for two tabs to share, so the one that opened it last has it.
      if (kind !== 'chain') return;
      stopFollowing();
      stop(SAVING_TEXT.takenOver);
    };
    if (kind === 'chain') tabs.postMessage('opened');
    return () => {
      tabs.close();
      for (const event of HIDING_EVENTS) removeEventListener(event, noteClock);
      clearInterval(timer);
      stopFollowing();
      noteClock();
      stop();
    };
  }, [slot]);

  if (!runner) return { game: null, failure };
  const { snapshot } = runner;
  const outcomeOf = (change: Promise<void>, onRefusal?: (error: ScrabbleError) => void): Promise<boolean> =>
    change.then(
      () => true,
      (error: ScrabbleError) => {
        if (hasMessage(error, RUNNER.closed)) return false;
        setProblem(error.message);
        onRefusal?.(error);
        return false;
      },
    );
  // An action is meant for what was on show, so a second press or a late word must not count for the next turn.
  const requireShown = (): void => {
    if (runner.snapshot !== snapshot) throw new ScrabbleError('GAME_OVER', RUNNER.closed);
  };
  const game: LocalGame<Action, View> = {
    id,
    save: snapshot.save(),
    view: snapshot.view('shared'),
    shownAt: runner.waitsForComputer ? Infinity : Date.now() - runner.elapsedMs,
    revision,
    levels: snapshot.status.computers,
    news: say(snapshot.news),
    banner: slot.isUnsaved ? SAVING_TEXT.notSaved : notice,
    problem,
    setProblem,
    act: (action, seat = snapshot.status.toAct[0] ?? 0, onRefusal) =>
      outcomeOf(runner.act(seat, action, requireShown), onRefusal),
    undo: undoDepth(snapshot.status) > 0 ? () => outcomeOf(runner.undo()) : null,
    redo: runner.canRedo ? () => outcomeOf(runner.redo()) : null,
  };
  return { game, failure };
}
