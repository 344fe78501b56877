// The rounds of a game that was played before, to be played again with the same racks and tops.
import type { PlayInput } from '../../board/move-input';
import { DUPLICATE } from '../../messages/duplicate';
import { badArgument, isObject, type Tiles } from '../../support/arguments';
import { inContext, ScrabbleError } from '../../support/errors';
import { canGoOn, givenDraw, readDraw, writeDraw } from './draw';
import type { DuplicateSetup } from './setup';
import { readTop } from './slips';
import { emptyState, leftoversIn, withTop } from './state';

/** One round of a sheet. */
export interface SheetRound {
  /** The tiles, or the draw as in `RU+ZXTEU`. */
  readonly rack: Tiles;
  /** Its words are trusted. */
  readonly top: PlayInput;
}

/** Plays a sheet through, so that a fault is found before anyone sits down to it. */
export function checkedSheet(setup: DuplicateSetup, rounds: readonly SheetRound[]): DuplicateSetup['sheet'] {
  if (!Array.isArray(rounds) || rounds.length === 0) throw badArgument('The sheet', 'an array of rounds', rounds);
  let state = emptyState(setup, []);
  return Array.from(rounds as readonly SheetRound[], (round, at) =>
    inContext('BAD_INPUT', DUPLICATE.inRound({ round: at + 1 }), () => {
      if (!isObject(round as unknown)) throw badArgument('A round', 'a rack and a top', round);
      if (!canGoOn(setup, state.cells)) throw new ScrabbleError('BAD_INPUT', DUPLICATE.sheetTooLong);
      const draw = givenDraw(setup, state.cells, leftoversIn(state), readDraw(setup.edition.alphabet, round.rack));
      const top = readTop(setup, state.cells, draw.rack, round.top);
      state = withTop(setup, state, draw, top, { slips: [], solo: null });
      return { draw: writeDraw(setup.edition.alphabet, draw), top };
    }),
  );
}
