// A glance at an endgame, for the strong level, which has no time to search it. It is spent only where equity leaves
// the result in doubt.
import { BLANK } from '../../editions/alphabet';
import type { SearchContext } from '../../solver/move-generator';
import type { Rack } from '../../tiles/rack';
import { equityOf, type ValuedMove } from '../equity/equity';
import type { SimState } from '../simulation/sim-state';
import type { Work } from '../threads/budget';
import { costOf, EndgameSearch, type SearchResult } from './search';

/** The mover's lead plus the best equity, between which a better move is likely to change the result. */
const IN_DOUBT = { least: -20, most: 8 };
/** A blank with more tiles than this makes too many plays. */
const MOST_WITH_BLANK = 3;

const isQuick = (rack: Rack): boolean => rack.length <= MOST_WITH_BLANK || !rack.includes(BLANK);

/** Whether a two-player endgame is worth a look. `obvious` is the move with the most equity. */
export function isInDoubt({ scores, racks, turn }: SimState, obvious: ValuedMove): boolean {
  const lead = scores[turn] - scores[1 - turn] + equityOf(obvious);
  return lead >= IN_DOUBT.least && lead <= (obvious.kept.length === 0 ? 0 : IN_DOUBT.most) && racks.every(isQuick);
}

/** Follows the likeliest line, and those that take the second choice once. */
export function lookAhead(context: SearchContext, state: SimState): Work<SearchResult> {
  return new EndgameSearch(context, state).best(costOf(1));
}
