// The finder's position and word list, with undo. The address always names both.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Edition } from '../../../editions/edition';
import { hasBuiltInList } from '../../../editions/named';
import { FINDER_TEXT } from '../../../messages/page/finder';
import { suits } from '../../../session/word-lists';
import { replaceRoute } from '../../app/routes';
import { useStorage } from '../../client/local/use-storage';
import { useListEvent } from '../../parts/list-request';
import type { ListId } from '../../worker/lists';
import { afterChoosing, setAsideIn, toKept, type Steps } from './history';
import { listOf, nameList } from './named-list';
import { linkOf, openAt, type OpenPosition } from './open-position';
import type { FinderPosition } from './position';

export interface PositionHistory {
  current: OpenPosition;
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
  switchTo: (other: OpenPosition) => void;
}

export function usePosition(openedAt: string): PositionHistory {
  const [{ open: current, problem }, setState] = useState(() => openAt(openedAt));
  useStorage();
  current.follow();
  current.followLanguage();
  const { steps, position, id, isUnsaved } = current;
  const address = linkOf(position);
  useLayoutEffect(() => current.note(), [id, steps, address, isUnsaved]);
  useLayoutEffect(() => replaceRoute('find', address), [address]);

  const setProblem = (next: string): void => setState((state) => ({ ...state, problem: next }));
  const change = (next: Steps): void => setProblem(current.change(next) ? '' : FINDER_TEXT.changedElsewhere);
  const edit = (next: FinderPosition): void => void (next !== current.position && change([...current.steps, next]));
  const chooseList = (list: ListId): void => {
    const { edition, namedList } = current.position;
    if (list !== namedList?.id)
      edit({ ...current.position, namedList: list || hasBuiltInList(edition.language) ? nameList(list) : undefined });
  };
  useListEvent('added', (label) => suits(label, position.edition) && chooseList(label.fingerprint));
  return {
    current,
    position,
    cgp: toKept(position).cgp,
    list: listOf(position),
    address,
    problem,
    setAside: setAsideIn(steps),
    setProblem,
    edit,
    chooseList,
    chooseEdition: (chosen) => edit(afterChoosing(steps, chosen)),
    undo: steps.length > 1 ? () => change(steps.slice(0, -1)) : null,
    switchTo: (other) => setState({ open: other, problem: '' }),
  };
}
