// What the move finder and the analysis say, in the terminal and on the page.
import { labels, messages } from './message';

export const SOLVER = messages('solver', { emptyRack: 'A rack needs at least one tile.' });

/** How an analysis got its figures. */
export const METHODS = labels('analysisMethod', {
  provenEndgame: 'Endgame, proven. Best line: {line}.',
  unprovenEndgame: 'Endgame, not proven. Best line found: {line}.',
  equityOnly: 'There was no time to look ahead, so this goes by equity alone.',
  simulation:
    'Estimated from {count, plural, one {# deal} other {# deals}} of the unseen tiles. ± is one standard error.',
  allDraws: 'Estimated from the endgames after all {count} draws from the bag.',
  someDraws: 'Estimated from the endgames after {count, plural, one {# draw} other {# draws}} from the bag.',
});
