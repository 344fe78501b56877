// One save in the browser's storage: opening it, acting on it, and following other tabs.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { NOT_FOUND } from '../../parts/notices';
import { DELETED, NOT_SAVED, Slot, type Kind } from './storage';
import { useStorage } from './use-storage';

const OVERTAKEN = 'This game moved on in another tab, and is now up to date here.';

export interface Saved<View> {
  slot: Slot;
  view: View | null;
  /** Why it cannot be opened, or why the last action was refused. */
  problem: string;
  setProblem: (problem: string) => void;
  banner: string;
  /** Saves and shows the view that an action on the present one gives. Resolves to whether it did. */
  change: (action: (view: View) => Promise<View | null>, isUndo?: boolean) => Promise<boolean>;
  /** Puts back what the last undo took, for as long as nothing else has happened. */
  redo: (() => void) | null;
}

export function useSaved<View extends { save: string }>(
  kind: Kind,
  id: string,
  openSave: (save: string) => Promise<View>,
): Saved<View> {
  const slot = useMemo(() => new Slot(kind, id), [id]);
  const [view, setView] = useState<View | null>(null);
  const [problem, setProblem] = useState('');
  const [notice, setNotice] = useState('');
  /** The save that the next action must build on. An answer for any other has been overtaken. */
  const latest = useRef<string | null>(null);
  const [undone, setUndone] = useState<{ shown: View | null; saves: string[] }>({ shown: null, saves: [] });
  const redoable = undone.shown === view ? undone.saves : [];
  const fail = (error: Error): void => setProblem(error.message);

  const open = async (ifGone: string): Promise<void> => {
    const save = (latest.current = slot.read());
    if (save === null) {
      setView(null);
      return setProblem(ifGone);
    }
    const opened = await openSave(save);
    if (latest.current !== save) return;
    latest.current = opened.save;
    setView(opened);
  };

  const catchUp = (): void => {
    setNotice(OVERTAKEN);
    open(DELETED).catch(fail);
  };

  const apply = async (action: (view: View) => Promise<View | null>, saves: string[]): Promise<boolean> => {
    const next = view && (await action(view).catch(fail));
    if (!next || latest.current !== view.save) return false;
    if (!slot.write(next.save)) {
      catchUp();
      return false;
    }
    latest.current = next.save;
    setView(next);
    setUndone({ shown: next, saves });
    setProblem('');
    setNotice('');
    return true;
  };

  useEffect(() => void open(NOT_FOUND).catch(fail), [slot]);
  useStorage(() => slot.conflict && catchUp());

  return {
    slot,
    view,
    problem,
    setProblem,
    banner: slot.isUnsaved ? NOT_SAVED : notice,
    change: (action, isUndo) => apply(action, isUndo && view ? [view.save, ...redoable] : []),
    redo: redoable.length > 0 ? () => apply(() => openSave(redoable[0]), redoable.slice(1)) : null,
  };
}
