// A play that is being laid in a game: its tiles, the way that they are read, and what it would score.
import { useLayoutEffect } from 'preact/hooks';
import { lettersOf, type Placement } from '../../../board/move';
import type { LetterOnSquare } from '../../parts/squares';
import { placementOf, type Draft } from './draft';
import { useVerdict, type Checked } from './status';
import { useDraft, type DraftControls, type DraftOptions } from './use-draft';
import { useReadings } from './use-readings';
import type { Zoom } from './use-zoom';

interface LayingOptions extends Omit<DraftOptions, 'onLand'> {
  zoom: Zoom;
  check: (placement: Placement) => Promise<Checked>;
  /** It changes whenever the board does, so that the play is checked again. */
  moveCount: number;
}

export interface Laying {
  controls: DraftControls;
  otherReading: Draft | null;
  /** Text if the tiles make no play, and null if none is laid or no move is open. */
  placement: Placement | string | null;
  /** The tiles that were laid, or else those of a word that was typed in the form. */
  pending: readonly LetterOnSquare[];
  verdict: ReturnType<typeof useVerdict>;
}

export function useLaying({ zoom, check, moveCount, ...options }: LayingOptions): Laying {
  const { owner, turnKey, surface, isActive } = options;
  const controls = useDraft({ ...options, onLand: zoom.onLand });
  const { draft } = controls;
  const otherReading = useReadings(controls, surface, check);
  useLayoutEffect(() => void (draft.laid.length === 0 && zoom.reset()), [draft.laid.length === 0]);
  const placement = isActive ? placementOf(draft, surface) : null;
  const typed = placement && typeof placement !== 'string' && !/[.(]/.test(placement.word) ? lettersOf(placement) : [];
  const verdict = useVerdict(placement, check, [moveCount, owner, turnKey]);
  return { controls, otherReading, placement, pending: draft.laid.length > 0 ? draft.laid : typed, verdict };
}
