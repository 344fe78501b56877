// A player's play in the round that is open: laying it, seeing its score, and handing it in.
import { useLayoutEffect } from 'preact/hooks';
import { lettersOf, type Move, type Placement } from '../../../board/move';
import type { DuplicateView } from '../../../game/duplicate/view';
import { engine } from '../../client/engine';
import { useEdition } from '../../parts/edition';
import { placementOf, type Draft } from '../board-game/draft';
import type { Checked } from '../board-game/status';
import { useLaying, type Laying } from '../board-game/use-laying';
import { betterReading } from '../board-game/use-readings';
import type { Zoom } from '../board-game/use-zoom';
import { useLastCall } from './round-clock';

interface SlipOptions {
  owner: string;
  view: DuplicateView;
  shownAt: number;
  isActive: boolean;
  zoom: Zoom;
  handIn: (move: Move) => void;
  /** Told of an attempt to hand in nothing. */
  onEmpty: () => void;
  setProblem: (problem: string) => void;
}

export interface SlipControls extends Omit<Laying, 'placement'> {
  hasMove: boolean;
  /** Whether what is laid is what was handed in. */
  isHandedIn: boolean;
  submit: () => void;
}

const keyOf = (play: Placement): string => JSON.stringify(lettersOf(play));

export function useSlip(options: SlipOptions): SlipControls {
  const { owner, view, isActive, zoom, handIn, setProblem } = options;
  const { edition, rules, grid, rack, round, slip } = view;
  const surface = { edition: useEdition(), grid };
  const check = (play: Placement): Promise<Checked> => engine('scoreSlip', { edition, rules, grid, rack }, play);
  // A play that cannot be laid is stopped here, since it would score 0.
  const send = async (reading: Draft): Promise<void> => {
    const move = placementOf(reading, surface);
    if (move === null) return options.onEmpty();
    if (typeof move === 'string') return setProblem(move);
    const checked = await check(move);
    return checked.ok ? handIn(move) : setProblem(checked.message);
  };
  const submit = (): void =>
    void (draft.other ? betterReading(draft, surface, check).then(send) : send(draft)).catch((error: Error) =>
      setProblem(error.message),
    );
  const { controls, otherReading, placement, pending, verdict } = useLaying({
    owner,
    turnKey: [round, ...rack].join(),
    surface,
    rack,
    isActive,
    onEnter: submit,
    onProblem: setProblem,
    zoom,
    check,
    moveCount: round,
  });
  const { draft } = controls;
  const play = typeof placement === 'string' ? null : placement;
  const handed = slip && 'word' in slip ? slip : null;

  // A play that was handed in is not replaced by whatever was being tried after it.
  const isDue = useLastCall(options) && !handed && verdict?.score !== undefined;
  useLayoutEffect(() => void (isDue && play && handIn(play)), [isDue]);

  return {
    controls,
    pending,
    // Green would say that its words are good.
    verdict: verdict?.tone === 'good' ? { ...verdict, tone: 'plain' } : verdict,
    otherReading,
    hasMove: placement !== null,
    isHandedIn: play !== null && handed !== null && keyOf(play) === keyOf(handed),
    submit,
  };
}
