// What a person has done on the analysis board: the side line so far, and what they added to each of its positions.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Move } from '../../../board/move';
import { ANALYSIS_TEXT } from '../../../messages/page/analysis-board';
import { onLanguageChange } from '../../app/language/choice';
import { engine } from '../../client/engine';
import type { Topic } from '../../worker/analysis';
import type { LinePosition } from '../../worker/side-line';
import { isSameMove } from './same-move';

/** Each added move takes its share of the analysis's time. */
const MOST_ADDED = 10;

export interface Ply {
  readonly position: LinePosition;
  readonly added: readonly Move[];
  readonly opponentHolds: string;
  /** The chosen candidate, and then any replies that are on the board with it. */
  readonly shown: readonly Move[];
}

export interface Line {
  /** The first is the topic's own position, and the last is the one on the board. None, until the topic is open. */
  plies: readonly Ply[];
  /** Why the last thing was refused. */
  problem: string;
  setProblem: (problem: string) => void;
  show: (moves: readonly Move[]) => void;
  /** These two resolve to whether it was accepted. */
  add: (move: Move | string) => Promise<boolean>;
  setOpponentHolds: (typed: string) => Promise<boolean>;
  remove: (move: Move) => void;
  /** Makes the moves that are shown. */
  playOn: () => void;
  /** Goes back to an earlier ply. */
  backTo: (depth: number) => void;
}

const plyAt = (position: LinePosition): Ply => ({ position, added: [], opponentHolds: '', shown: [] });

/** It starts afresh whenever `topicKey` changes. */
export function useLine(topic: Topic | undefined, topicKey: string | undefined): Line {
  const [state, setState] = useState({ topicKey, plies: [] as readonly Ply[], problem: '' });
  const { plies, problem } = state.topicKey === topicKey ? state : { plies: [], problem: '' };
  const latest = useRef<readonly Ply[]>(plies);
  latest.current = plies;
  const setPlies = (next: readonly Ply[], refusal = ''): void => {
    latest.current = next;
    setState({ topicKey, plies: next, problem: refusal });
  };
  useEffect(() => {
    let isCurrent = true;
    setPlies([]);
    if (topic)
      engine('openTopic', topic).then(
        (position) => isCurrent && setPlies([plyAt(position)]),
        (error: Error) => isCurrent && setPlies([], error.message),
      );
    return () => void (isCurrent = false);
  }, [topicKey]);

  // A refusal is words already, and may name a square in another notation.
  useEffect(() => onLanguageChange(() => setState((now) => ({ ...now, problem: '' }))), []);

  const top = (): Ply => latest.current[latest.current.length - 1];
  const change = (changes: Partial<Ply>): void => setPlies(latest.current.with(-1, { ...top(), ...changes }));
  /** Drops the worker's answer if the board has gone to another position by then. */
  async function ask<Value>(question: (ply: Ply) => Promise<Value>, use: (value: Value) => void): Promise<boolean> {
    const ply = top();
    const isCurrent = (): boolean => latest.current.at(-1)?.position === ply.position;
    try {
      const value = await question(ply);
      if (!isCurrent()) return false;
      use(value);
      return true;
    } catch (error) {
      if (isCurrent()) setPlies(latest.current, (error as Error).message);
      return false;
    }
  }
  const addedBut = (move: Move): Move[] => top().added.filter((other) => !isSameMove(top().position.grid, other, move));
  const include = (move: Move): void => {
    const { added } = top();
    if (addedBut(move).length < added.length) return change({ shown: [move] });
    if (added.length === MOST_ADDED) throw new Error(ANALYSIS_TEXT.tooManyAdded({ count: MOST_ADDED }));
    change({ added: [...added, move], shown: [move] });
  };

  return {
    plies,
    problem,
    setProblem: (text) => setPlies(latest.current, text),
    show: (shown) => change({ shown }),
    add: (move) => ask(({ position }) => engine('checkCandidate', position, move), include),
    setOpponentHolds: (typed) =>
      ask(
        ({ position }) => engine('checkHolds', position, typed),
        (opponentHolds) => change({ opponentHolds, shown: top().shown.slice(0, 1) }),
      ),
    remove: (move) => change({ added: addedBut(move), shown: [] }),
    playOn: () =>
      void ask(
        ({ position, shown, opponentHolds }) => engine('playOn', position, shown, opponentHolds),
        (positions) => setPlies([...latest.current, ...positions.map(plyAt)]),
      ),
    backTo: (depth) => setPlies(latest.current.slice(0, depth + 1)),
  };
}
