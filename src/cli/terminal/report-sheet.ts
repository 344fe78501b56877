// One player's report, as lines of text.
import { PROGRESS } from '../../messages/progress';
import { DUPLICATE_LINES } from '../../messages/terminal-duplicate';
import {
  describeResults,
  describeTurns,
  describeWord,
  headlineFigures,
  lossTables,
} from '../../training/report/describe';
import type { PlayerReport, WordInGame } from '../../training/report/totals';
import { rangeOf, trendPoints } from '../../training/report/trend';
import { commonestFirst } from '../../training/report/words';
import { colors } from './output';
import { fit, table, wrap } from './text';

const [MOST_BARS, LONGEST_BAR, WORDS_SHOWN, NAME_WIDTH] = [10, 40, 20, 30];

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

function trendChart({ trend }: PlayerReport): string[] {
  const points = trendPoints(trend, MOST_BARS);
  if (points.length < 2) return [];
  const most = Math.max(1, ...points.map((point) => point.equityLostPerTurn));
  const rows = points.map((point) => [
    rangeOf(point),
    point.equityLostPerTurn.toFixed(1),
    '█'.repeat(Math.round((LONGEST_BAR * point.equityLostPerTurn) / most)),
  ]);
  return [colors.bold(PROGRESS.trend), ...indented(table(rows, 'rrl'))];
}

function wordList(heading: string, words: readonly WordInGame[]): string[] {
  if (words.length === 0) return [];
  const all = commonestFirst(words).map(describeWord);
  const more = all.length > WORDS_SHOWN ? ` ${PROGRESS.more({ count: all.length - WORDS_SHOWN })}` : '';
  return [colors.bold(heading), ...indented(wrap(all.slice(0, WORDS_SHOWN).join(', ') + more, 76))];
}

function duplicateSections({ duplicate }: PlayerReport): string[][] {
  if (!duplicate) return [];
  const { games, rounds, total, sumOfTops, missedTops } = duplicate;
  const figures = [
    DUPLICATE_LINES.ofTops({ total, sum: sumOfTops, percent: (sumOfTops && (100 * total) / sumOfTops).toFixed(1) }),
    DUPLICATE_LINES.topsFound({ found: rounds - missedTops.length, count: rounds }),
  ];
  return [
    [DUPLICATE_LINES.games({ count: games }), ...indented(figures)],
    wordList(DUPLICATE_LINES.missedTops, missedTops),
  ];
}

export function reportSheet(player: PlayerReport): string[] {
  const losses = (player.turns > 0 ? lossTables(player) : []).map(({ headings, rows }) =>
    table([headings, ...rows], 'lrrr').map((line, at) => (at === 0 ? colors.bold(line) : line)),
  );
  const results = [
    describeResults(player),
    ...indented(table(headlineFigures(player), 'lr')),
    ...wrap(describeTurns(player)),
  ];
  const sections = [
    player.games > 0 ? results : [],
    ...losses,
    trendChart(player),
    wordList(PROGRESS.missedBingos, player.missedBingos),
    wordList(PROGRESS.unlistedWords, player.unlistedWords),
    ...duplicateSections(player),
  ];
  return [
    colors.bold(fit(player.name, NAME_WIDTH)),
    ...sections.flatMap((lines) => (lines.length > 0 ? [...lines, ''] : [])),
  ];
}
