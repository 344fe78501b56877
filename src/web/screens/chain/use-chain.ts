// One saved word chain: its clock, its computer players, and other tabs.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { engine } from '../../client/engine';
import type { ChainAction, LocalChain, RefusedWord } from '../../worker/word-chain';
import { NOT_FOUND } from '../../parts/notices';
import { DELETED, Slot } from '../../client/local/storage';
import { useStorage } from '../../client/local/use-storage';

const TICK_MS = 200;
const COMPUTER_PAUSE_MS = 700;
const TAKEN_OVER = 'This word chain is now being played in another tab. Reload to bring it back here.';

export interface OpenChain {
  view: LocalChain | null;
  problem: string;
  /** The word that `problem` is about, if any. */
  refused: RefusedWord | null;
  isUnsaved: boolean;
  /** Resolves to whether the action was accepted. */
  act: (action: ChainAction) => Promise<boolean>;
  hint: () => Promise<string | null>;
}

export function useChain(id: string): OpenChain {
  const slot = useMemo(() => new Slot('chain', id), [id]);
  /** Names this visit to the worker, so that an answer meant for another can never be saved here. */
  const visit = useMemo(() => crypto.getRandomValues(new Uint32Array(2)).join(), [id]);
  const [view, setView] = useState<LocalChain | null>(null);
  const [problem, setProblem] = useState('');
  const [refused, setRefused] = useState<RefusedWord | null>(null);
  const isOurs = useRef(true);
  const fail = (error: Error): void => (isOurs.current ? setProblem(error.message) : undefined);

  // Two clocks cannot share one game, so the tab that opened it last has it.
  const yieldToOtherTab = (): void => {
    isOurs.current = false;
    setView(null);
    setProblem(slot.conflict === 'deleted' ? DELETED : TAKEN_OVER);
  };
  // Saving on every tick is what keeps the clock across a reload.
  const show = (next: LocalChain): void => {
    if (!isOurs.current) return;
    if (slot.write(next.save)) setView(next);
    else yieldToOtherTab();
  };

  const act = async (action: ChainAction): Promise<boolean> => {
    const next = view && (await engine('actInChain', visit, view.turn, action).catch(fail));
    if (!next || !isOurs.current) return false;
    const isRefused = 'message' in next;
    setProblem(isRefused ? next.message : '');
    setRefused(isRefused ? next : null);
    if (!isRefused) show(next);
    return !isRefused;
  };

  const hint = async (): Promise<string | null> => {
    const word = await engine('chainHint', visit).catch(fail);
    if (word !== undefined) setProblem(word === null ? 'No hint comes to mind.' : '');
    setRefused(null);
    return word ?? null;
  };

  useEffect(() => {
    const save = slot.claim();
    if (save === null) setProblem(NOT_FOUND);
    else engine('openChain', visit, save).then(show, fail);
    return () => {
      isOurs.current = false;
      engine('closeChain', visit).catch(fail);
    };
  }, [slot]);
  useStorage(() => slot.conflict && yieldToOtherTab());

  const isRunning = view !== null && !view.result;
  useEffect(() => {
    const ticker = isRunning ? setInterval(() => engine('viewChain', visit).then(show, fail), TICK_MS) : undefined;
    return () => clearInterval(ticker);
  }, [isRunning]);

  useEffect(() => {
    setProblem((shown) => (isRunning ? '' : shown));
    setRefused(null);
    const isComputer = isRunning && view.levels[view.turn];
    const timer = isComputer
      ? setTimeout(() => act('computer'), Math.min(COMPUTER_PAUSE_MS, (view.secondsLeft ?? Infinity) * 200))
      : undefined;
    return () => clearTimeout(timer);
  }, [isRunning, view?.turn, view?.words.length]);

  return { view, problem, refused, isUnsaved: slot.isUnsaved, act, hint };
}
