// The finder's position and word list, with undo. The address always names both.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Edition } from '../../../editions/edition';
import { replaceRoute } from '../../app/routes';
import type { ListId } from '../../worker/lists';
import { useList } from '../lists/known-lists';
import { keepHistory, openHistory, ownPosition, setAsideIn, type Step } from './history';
import { isInBrowser, listSuffix } from './linked-list';
import { addressOf, cgpOf, emptyPosition, fits, inEdition, type FinderPosition } from './position';

export interface PositionHistory {
  position: FinderPosition;
  cgp: string;
  list: ListId;
  /** The position and the list, as they go in a link. */
  address: string;
  problem: string;
  /** A position that waits for an edition that can show it. */
  setAside?: FinderPosition;
  setProblem: (problem: string) => void;
  edit: (next: FinderPosition) => void;
  chooseList: (list: ListId) => void;
  chooseEdition: (edition: Edition) => void;
  undo: (() => void) | null;
  /** While the position is from a link: go back to the person's own, or replace that with this one. */
  visit: { leave: () => void; adopt: () => void } | null;
}

export function usePosition(openedAt: string): PositionHistory {
  const [{ steps, problem }, setState] = useState(() => openHistory(openedAt));
  const { position, isOwn } = steps[steps.length - 1];
  const { edition, linkedList } = position;
  const [usualList, chooseUsualList] = useList(edition);
  const list = linkedList && isInBrowser(linkedList, edition) ? linkedList.id : usualList;
  const cgp = cgpOf(position);
  const address = addressOf(cgp) + listSuffix(list);
  useLayoutEffect(() => keepHistory(steps, address), [steps, address]);
  useLayoutEffect(() => replaceRoute('find', address), [address]);

  const add = (step: Step): void => setState((state) => ({ steps: [...state.steps, step], problem: '' }));
  const edit = (next: FinderPosition): void => add({ position: next, isOwn });
  return {
    position,
    cgp,
    list,
    address,
    problem,
    setAside: setAsideIn(steps),
    setProblem: (next) => setState((state) => ({ ...state, problem: next })),
    edit,
    chooseList: (chosen) => {
      chooseUsualList(chosen);
      if (linkedList) edit({ ...position, linkedList: undefined });
    },
    // Arrow keys choose each edition on the way, so a board comes back with the next edition that can show it.
    chooseEdition: (chosen) => {
      const last = steps.findLast((step) => step.isOwn === isOwn && fits(step.position, chosen));
      edit(last ? inEdition(last.position, chosen) : emptyPosition(chosen));
    },
    undo: steps.length > 1 ? () => setState({ steps: steps.slice(0, -1), problem: '' }) : null,
    visit: isOwn
      ? null
      : {
          leave: () => add({ position: ownPosition(), isOwn: true }),
          adopt: () => add({ position, isOwn: true }),
        },
  };
}
