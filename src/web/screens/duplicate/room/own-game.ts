import type { SavedDuplicate } from '../../../../game/duplicate/saved-duplicate';
import { SOLO } from '../../../../game/duplicate/rules';

/** A finished room's save as one player's own game, with nobody else's name or slips, and so with no solos. */
export function ownGameIn(save: SavedDuplicate, seat: number): SavedDuplicate {
  const player = save.players[seat];
  const solos = save.rounds.filter(({ solo }) => solo === seat).length;
  return {
    ...save,
    players: [{ ...player, total: player.total - solos * SOLO.points }],
    // A round from before they joined has no place for their slip, and so does not count as missed.
    rounds: save.rounds.map(({ draw, top, slips }) => ({ draw, top, slips: slips.slice(seat, seat + 1) })),
  };
}
