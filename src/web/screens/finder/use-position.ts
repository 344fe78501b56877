// The finder's position, with its undo. It is kept in the address, and in this browser for the next visit.
import { useLayoutEffect, useState } from 'preact/hooks';
import { ENGLISH } from '../../../editions/edition';
import { FINDER_TEXT } from '../../../messages/page/finder';
import { textOf } from '../../../support/errors';
import { replaceRoute } from '../../app/routes';
import { attempt, recall, remember } from '../../client/local/storage';
import { addressOf, cgpOf, emptyPosition, fromAddress, type FinderPosition } from './position';

const KEY = 'finder';

export interface PositionHistory {
  position: FinderPosition;
  cgp: string;
  problem: string;
  setProblem: (problem: string) => void;
  edit: (next: FinderPosition) => void;
  undo: (() => void) | null;
}

/** Opens the position in the address. The stored one goes before it in the history, so Undo brings it back. */
function opened(address: string): { steps: FinderPosition[]; problem: string } {
  const kept = recall('localStorage', KEY) ?? '';
  const own = attempt(() => fromAddress(kept));
  const steps = [own ?? emptyPosition(ENGLISH)];
  if (address === '' || address === kept) return { steps, problem: '' };
  try {
    return { steps: [...(own ? steps : []), fromAddress(address)], problem: '' };
  } catch (error) {
    return { steps, problem: FINDER_TEXT.badLink({ cause: textOf(error as Error) }) };
  }
}

export function usePosition(address: string): PositionHistory {
  const [{ steps, problem }, setState] = useState(() => opened(address));
  const position = steps[steps.length - 1];
  const cgp = cgpOf(position);
  useLayoutEffect(() => {
    remember('localStorage', KEY, addressOf(cgp));
    replaceRoute('find', addressOf(cgp));
  }, [cgp]);
  return {
    position,
    cgp,
    problem,
    setProblem: (next) => setState((state) => ({ ...state, problem: next })),
    edit: (next) => setState((state) => ({ steps: [...state.steps, next], problem: '' })),
    undo: steps.length > 1 ? () => setState({ steps: steps.slice(0, -1), problem: '' }) : null,
  };
}
