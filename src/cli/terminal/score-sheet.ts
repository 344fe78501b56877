// A game's turns as tables.
import { biggestMisses, type Review } from '../../analysis/review/review';
import { withoutBrackets } from '../../editions/alphabet';
import { isMove } from '../../game/rules/public-state';
import { say } from '../../messages/message';
import { MOVES } from '../../messages/moves';
import { SHEET } from '../../messages/terminal-sheets';
import { printable } from '../../support/errors';
import { describeEvent, describeScoredMove, describeTiles, signed } from '../../records/describe';
import type { AnyEvent } from '../../records/steps';
import { colors } from './output';
import { fit, table, wrap } from './text';

const NAME_WIDTH = 18;
const NOTE_INDENT = '      ';

/** A note, to go under its turn. */
export function noteLines(note?: string): string[] {
  const lines = note ? note.split('\n').flatMap((line) => wrap(printable(line), 72)) : [];
  return lines.map((line) => colors.dim((NOTE_INDENT + line).trimEnd()));
}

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
  const headings = [SHEET.turn, SHEET.player, hideRacks ? '' : SHEET.rack, SHEET.move, SHEET.score, SHEET.total];
  const [heading, ...lines] = table([headings, ...rows], 'rlllrr');
  return [heading, ...lines.flatMap((line, index) => [line, ...noteLines(events[index].note)])];
}

/** Notes on the word list used, if the record names one of its own or a word played is missing from it. */
export function wordListNotes({ turns, lexicon }: Review, listName: string): string[] {
  const unlisted = turns.flatMap(({ unlistedWords = [] }, index) =>
    unlistedWords.map((word) => SHEET.wordInTurn({ word: withoutBrackets(word), turn: index + 1 })),
  );
  return [
    ...(lexicon ? [SHEET.otherLexicon({ lexicon: fit(lexicon, 40), list: listName })] : []),
    ...(unlisted.length > 0 ? [SHEET.unlisted({ list: listName, words: unlisted.join(', ') })] : []),
  ].flatMap((note) => wrap(note));
}

/** `notes` has one entry for each turn. */
export function reviewSheet(
  review: Review,
  names: readonly string[],
  listName = SHEET.gameList,
  notes: readonly (string | undefined)[] = [],
): string[] {
  const { turns } = review;
  const rows = turns.map(({ player, rack, played, best, equityLost, rackKnown, unlistedWords, lostTurn }, index) => [
    index + 1,
    fit(names[player], 12),
    describeTiles(rack.toSorted()) + (rackKnown ? '' : '*'),
    (lostTurn ? say(MOVES.lostTurn) : describeScoredMove(played)) + (unlistedWords ? ' ?' : ''),
    equityLost > 0 ? describeScoredMove(best) : rackKnown && !lostTurn ? SHEET.wasBest : '',
    equityLost > 0 ? equityLost.toFixed(1) : '',
  ]);
  const summaries = names.flatMap((name, player) => {
    const known = turns.filter((turn) => turn.player === player && turn.rackKnown && !turn.lostTurn);
    if (known.length === 0) return ['', SHEET.nothingToJudge({ name: fit(name, 40) })];
    const lost = known.reduce((sum, { equityLost }) => sum + equityLost, 0);
    const misses = biggestMisses(review, player).map((miss) => {
      const [best, played] = [miss.best, miss.played].map(describeScoredMove);
      return `  ${SHEET.miss({ turn: turns.indexOf(miss) + 1, best, played, lost: miss.equityLost.toFixed(1) })}`;
    });
    const total = SHEET.totalLost({ name: colors.bold(fit(name, 24)), lost: lost.toFixed(1), count: known.length });
    return ['', `${total} ${misses.length > 0 ? SHEET.biggestMisses : SHEET.noMisses}`, ...misses];
  });
  const headings = [SHEET.turn, SHEET.player, SHEET.rack, SHEET.played, SHEET.best, SHEET.lost];
  const [heading, ...lines] = table([headings, ...rows], 'rllllr');
  return [
    heading,
    ...lines.flatMap((line, index) => [line, ...noteLines(notes[index])]),
    '',
    ...SHEET.aboutLost.split('\n'),
    ...wordListNotes(review, listName),
    ...(turns.every(({ rackKnown }) => rackKnown) ? [] : [SHEET.partRack]),
    ...summaries,
  ];
}
