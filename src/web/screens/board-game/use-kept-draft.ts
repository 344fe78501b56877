// Each player's draft in each game, which outlasts a pause, the others' turns and a reload.
import { useMemo, useState } from 'preact/hooks';
import { attempt, recall, remember } from '../../client/local/storage';
import { nextDraft, placementOf, takeBack, type Draft, type Surface } from './draft';

export interface DraftPlace {
  /** The game and the seat. */
  owner: string;
  /** Changes whenever the owner's draft should start afresh. */
  turnKey: string;
  surface: Surface;
  rack: readonly string[];
}

interface KeptDraft {
  turnKey: string;
  draft: Draft;
  /** The rack's letters as they were arranged, those that were laid last. */
  arranged: string[];
}

function recallDraft(owner: string, surface: Surface): KeptDraft | undefined {
  return attempt(() => {
    const { turnKey, draft, arranged } = JSON.parse(recall('sessionStorage', `draft:${owner}`) ?? '') as KeptDraft;
    // A damaged draft fails here, and not later while the page is drawn.
    placementOf(draft, surface);
    return { turnKey, draft, arranged: [...arranged] };
  });
}

export function useKeptDraft({ owner, turnKey, surface, rack }: DraftPlace): [Draft, (draft: Draft) => void] {
  const [changes, setChanges] = useState(0);
  const kept = useMemo(() => recallDraft(owner, surface), [owner, changes]);
  const keep = (draft: Draft): void => {
    const laid = draft.laid.map(({ tile }) => tile);
    const arranged = [...draft.order.filter((tile) => !laid.includes(tile)), ...laid].map((tile) => rack[tile]);
    remember('sessionStorage', `draft:${owner}`, JSON.stringify({ turnKey, draft, arranged }));
    setChanges((count) => count + 1);
  };
  if (kept?.turnKey !== turnKey) return [nextDraft(surface.edition, rack, kept?.arranged ?? []), keep];
  const { draft } = kept;
  // After an undo, another play may have taken its squares.
  const isBlocked = draft.laid.some(({ row, column }) => surface.grid[row]?.[column] !== null);
  return [isBlocked ? takeBack(draft, surface, draft.laid) : draft, keep];
}
