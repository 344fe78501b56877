// The finder's position, with its undo. It is kept in the address, and in this browser for the next visit.
import { useLayoutEffect, useState } from 'preact/hooks';
import { ENGLISH } from '../../../editions/edition';
import { replaceRoute } from '../../app/routes';
import { attempt, recall, remember } from '../../client/local/storage';
import { addressOf, cgpOf, emptyPuzzle, fromAddress, type Puzzle } from './puzzle';

const KEY = 'finder';

export interface OpenPuzzle {
  puzzle: Puzzle;
  cgp: string;
  problem: string;
  setProblem: (problem: string) => void;
  edit: (next: Puzzle) => void;
  undo: (() => void) | null;
}

/** Someone's own position is one undo behind a link that they were sent. */
function opened(address: string): { steps: Puzzle[]; problem: string } {
  const kept = recall('localStorage', KEY) ?? '';
  const own = attempt(() => fromAddress(kept));
  const steps = [own ?? emptyPuzzle(ENGLISH)];
  if (address === '' || address === kept) return { steps, problem: '' };
  try {
    return { steps: [...(own ? steps : []), fromAddress(address)], problem: '' };
  } catch (error) {
    return { steps, problem: `The position in that link cannot be read. ${(error as Error).message}` };
  }
}

export function usePuzzle(address: string): OpenPuzzle {
  const [{ steps, problem }, setState] = useState(() => opened(address));
  const puzzle = steps[steps.length - 1];
  const cgp = cgpOf(puzzle);
  useLayoutEffect(() => {
    remember('localStorage', KEY, addressOf(cgp));
    replaceRoute('find', addressOf(cgp));
  }, [cgp]);
  return {
    puzzle,
    cgp,
    problem,
    setProblem: (next) => setState((state) => ({ ...state, problem: next })),
    edit: (next) => setState((state) => ({ steps: [...state.steps, next], problem: '' })),
    undo: steps.length > 1 ? () => setState({ steps: steps.slice(0, -1), problem: '' }) : null,
  };
}
