// Typing that can be read two ways. A reading that is legal wins over one that is not, and otherwise the player chooses.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Placement } from '../../../board/move';
import { otherReading, placementOf, type Draft, type Surface } from './draft';
import type { Checked } from './status';
import type { DraftControls } from './use-draft';

type Check = (placement: Placement) => Promise<Checked>;

function areLegal(draft: Draft, surface: Surface, check: Check): Promise<boolean[]> {
  return Promise.all(
    [draft, otherReading(draft)].map(async (reading) => {
      const placement = placementOf(reading, surface);
      if (placement === null || typeof placement === 'string') return false;
      return (await check(placement).catch(() => null))?.ok === true;
    }),
  );
}

/** For a move that is made before its readings have been checked. */
export async function betterReading(draft: Draft, surface: Surface, check: Check): Promise<Draft> {
  const [isLegal, isOtherLegal] = await areLegal(draft, surface, check);
  return isOtherLegal && !isLegal ? otherReading(draft) : draft;
}

/** The other reading, if it is there to be chosen. */
export function useReadings({ draft, setDraft }: DraftControls, surface: Surface, check: Check): Draft | null {
  const [undecided, setUndecided] = useState<Draft | null>(null);
  useLayoutEffect(() => {
    if (!draft.other) return undefined;
    let isCurrent = true;
    void areLegal(draft, surface, check).then(([isLegal, isOtherLegal]) => {
      if (!isCurrent || !isOtherLegal) return;
      if (isLegal) setUndecided(draft);
      else setDraft(otherReading(draft));
    });
    return () => void (isCurrent = false);
  }, [draft.other]);
  return undecided === draft ? otherReading(draft, true) : null;
}
