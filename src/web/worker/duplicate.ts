// Questions about a game of duplicate.
import type { LegalPlay } from '../../board/board-state';
import { cellsOf } from '../../board/cells';
import type { Move, Placement } from '../../board/move';
import { editionOf } from '../../editions/edition';
import type { Duplicate } from '../../game/duplicate/duplicate';
import { readDraw } from '../../game/duplicate/draw';
import { ruleOn } from '../../game/duplicate/tops';
import type { DuplicateView } from '../../game/duplicate/view';
import type { Text } from '../../messages/message';
import { orRefusal, textOf, type Refusal } from '../../support/errors';
import { copyOf } from './games';

/** What a play would score if its words are good. They are not looked up. */
export function scoreSlip(
  { edition: choice, rules, grid, rack }: Pick<DuplicateView, 'edition' | 'rules' | 'grid' | 'rack'>,
  placement: Placement,
): LegalPlay | Refusal {
  const edition = editionOf(choice);
  const setup = { edition, rules, words: null, seed: undefined };
  return orRefusal(() => {
    const { play, words } = ruleOn(setup, cellsOf(edition, grid), readDraw(edition.alphabet, rack).rack, placement);
    return { ok: true as const, play, words };
  });
}

export interface NamedSlip {
  readonly name: string;
  readonly move: Move;
  readonly score: number;
  readonly refusal: Text | null;
}

/** Everyone's slips in the last round that closed, the best first. */
export async function lastSlips(save: string): Promise<NamedSlip[]> {
  const { rounds, players } = await copyOf<Duplicate>(save);
  const slips = (rounds.at(-1)?.slips ?? []).flatMap((slip, player) =>
    slip ? { ...slip, name: players[player].name, refusal: slip.refusal ? textOf(slip.refusal) : null } : [],
  );
  return slips.sort((a, b) => b.score - a.score);
}
