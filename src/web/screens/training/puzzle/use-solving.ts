// How far a person has got with a puzzle.
import { useRef, useState } from 'preact/hooks';
import type { Move } from '../../../../board/move';
import { say, type Text } from '../../../../messages/message';
import { PUZZLES } from '../../../../messages/puzzles';
import { textOf } from '../../../../support/errors';
import { trainer } from '../../../client/engine';
import type { PosedAttempt, PosedPuzzle } from '../../../worker/training/puzzles';

export interface Solving {
  /** The turn to solve. In an endgame it moves on with each right move. */
  posed: PosedPuzzle;
  /** The last right move, and what to say of it. */
  last: (PosedAttempt & { text: Text }) | null;
  isOver: boolean;
  /** Why the last move was wrong or illegal. */
  problem: string;
  setProblem: (problem: string) => void;
  hints: string[];
  addHint: () => void;
  /** Resolves to whether the move was right. */
  tryMove: (move: Move | string) => Promise<boolean>;
  showAnswer: () => void;
}

export function useSolving(first: PosedPuzzle): Solving {
  const [{ posed, last }, setTurn] = useState<Pick<Solving, 'posed' | 'last'>>({ posed: first, last: null });
  const [hintCount, setHintCount] = useState(0);
  const [problem, setProblem] = useState<Text>('');
  const isJudging = useRef(false);
  const judge = async (move: Move | string, isShown = false): Promise<boolean> => {
    if (isJudging.current) return false;
    isJudging.current = true;
    try {
      const tried = await trainer('tryPuzzle', posed, move);
      const { solved, news, next } = tried;
      setProblem(solved ? '' : news);
      if (!solved) return false;
      const text = [isShown ? PUZZLES.answerIs : next ? PUZZLES.right : PUZZLES.solved, news];
      setTurn({ posed: next ?? posed, last: { ...tried, text } });
      setHintCount(0);
      return true;
    } catch (error) {
      setProblem(textOf(error as Error));
      return false;
    } finally {
      isJudging.current = false;
    }
  };
  return {
    posed,
    last,
    isOver: last !== null && !last.next,
    problem: say(problem),
    setProblem,
    hints: posed.hints.slice(0, hintCount).map(say),
    addHint: () => setHintCount(hintCount + 1),
    tryMove: (move) => judge(move),
    showAnswer: () => void judge(posed.puzzle.answer, true),
  };
}
