// A game's turns as tables.
import { biggestMisses, type Review } from '../../analysis/review/review';
import { withoutBrackets } from '../../editions/alphabet';
import { isMove } from '../../game/rules/public-state';
import { plural, printable } from '../../support/errors';
import { describeEvent, describeScoredMove, describeTiles, signed } from '../../records/describe';
import type { AnyEvent } from '../../records/steps';
import { colors } from './output';
import { fit, table, wrap } from './text';

const NAME_WIDTH = 18;
const NOTE_INDENT = '      ';

/** With `hideRacks` it shows only what the other players saw. */
export function scoreSheet(events: readonly AnyEvent[], names: readonly string[], hideRacks = false): string[] {
  let turn = 0;
  const rows = events.map((event) => [
    isMove(event) ? ++turn : '',
    fit(names[event.player], NAME_WIDTH),
    hideRacks ? '' : fit(describeTiles(event.rack), 20),
    fit(describeEvent(event, hideRacks), 40) + ('unlistedWords' in event ? ' ?' : ''),
    signed(event.score),
    event.total,
  ]);
  const [heading, ...lines] = table(
    [['Turn', 'Player', hideRacks ? '' : 'Rack', 'Move', 'Score', 'Total'], ...rows],
    'rlllrr',
  );
  const notes = events.map(({ note }) =>
    note ? wrap(printable(note), 72).map((line) => colors.dim(NOTE_INDENT + line)) : [],
  );
  return [heading, ...lines.flatMap((line, index) => [line, ...notes[index]])];
}

/** Which list judged a game, if that may explain its verdicts. */
export function wordListNotes({ turns, lexicon }: Review, listName: string): string[] {
  const unlisted = turns.flatMap(({ unlistedWords = [] }, index) =>
    unlistedWords.map((word) => `${withoutBrackets(word)} (turn ${index + 1})`),
  );
  return [
    ...(lexicon ? [`The record names ${fit(lexicon, 40)}, but it was judged by ${listName}.`] : []),
    ...(unlisted.length > 0 ? [`? Not in ${listName}: ${unlisted.join(', ')}.`] : []),
  ].flatMap((note) => wrap(note));
}

export function reviewSheet(review: Review, names: readonly string[], listName = "the game's word list"): string[] {
  const { turns } = review;
  const rows = turns.map(({ player, rack, played, best, equityLost, rackKnown, unlistedWords, lostTurn }, index) => [
    index + 1,
    fit(names[player], 12),
    describeTiles(rack.toSorted()) + (rackKnown ? '' : '*'),
    (lostTurn ? 'lost the turn' : describeScoredMove(played)) + (unlistedWords ? ' ?' : ''),
    equityLost > 0 ? describeScoredMove(best) : rackKnown && !lostTurn ? '(the best)' : '',
    equityLost > 0 ? equityLost.toFixed(1) : '',
  ]);
  const summaries = names.flatMap((name, player) => {
    const known = turns.filter((turn) => turn.player === player && turn.rackKnown && !turn.lostTurn);
    if (known.length === 0) return ['', `${fit(name, 40)}: no turn has a whole rack to judge.`];
    const lost = known.reduce((sum, { equityLost }) => sum + equityLost, 0);
    const misses = biggestMisses(review, player).map(
      (miss) =>
        `  Turn ${turns.indexOf(miss) + 1}: ${describeScoredMove(miss.best)} instead of ${describeScoredMove(miss.played)}, ${miss.equityLost.toFixed(1)} lost`,
    );
    const verdict = misses.length > 0 ? 'Biggest misses:' : 'No misses.';
    return [
      '',
      `${colors.bold(fit(name, 24))} lost ${lost.toFixed(1)} in ${plural(known.length, 'judged turn')}. ${verdict}`,
      ...misses,
    ];
  });
  return [
    ...table([['Turn', 'Player', 'Rack', 'Played', 'Best', 'Lost'], ...rows], 'rllllr'),
    '',
    'Lost is in equity: the score plus the worth of the tiles kept. Once the bag',
    'is empty, it is in the final margin, by a short search.',
    ...wordListNotes(review, listName),
    ...(turns.every(({ rackKnown }) => rackKnown)
      ? []
      : ['* The rack is only partly known, so only the scores of those tiles are compared.']),
    ...summaries,
  ];
}
