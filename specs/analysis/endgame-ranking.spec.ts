import { analyze, formatMove } from '../../scrabble';
import { endgameCandidates } from '../../src/analysis/endgame/position';
import { EndgameRanking, LISTED_PLAYS, type RankingOptions } from '../../src/analysis/endgame/ranking';
import { sharedMemory } from '../../src/analysis/endgame/sharing';
import { Transposition, TranspositionTable } from '../../src/analysis/endgame/transpositions';
import { anyWord } from '../../src/analysis/equity/candidates';
import { evaluatorFor } from '../../src/analysis/equity/equity';
import { viewOfSubject } from '../../src/analysis/subject';
import { Budget } from '../../src/analysis/threads/budget';

/** The best play is a small one, which hundreds of others outrank by equity. */
const SMALL_PLAY =
  'F5EvASIVE2/E2VENT8/DUKE11/1MIXY10/4O10/4UP2LO1R3/5E1BARBET2/5CHEZ2MACH/5T1TOGGED2/4PI5D3/3WIN4QIN2/3ONE1GIE1A3/3OOs2FRILLY1/AUA1N2A5OD/ARTISANS5WE STLOJUI/RR 301/521 0';
const LONGER =
  'A10V3/D7G2A3/O3D1Q1JOULE2/R2VICIOUS1E3/n3T10/I1LAZYINg6/N2R4HELIX1L/GUMBO1WAIF1DITA/3I10N/1PETUNTSE5D/3E10S/3R10M/PERSICOT1OHO2E/9KYOGEN/7FRAE4 ETAANRW/BAE 371/446 0';
const STUCK_WITH_Q =
  'B6EF5V/EW5XI5A/CHEAP2AE3J1I/LORDOTIC1A1DOON/O4ATTORNEY2/G8A5/G2ENUF2B5/i2HOMED1INWOVE/N3L1YAPS5/G3L4E5/4S2RISE4/7U7/7L7/1UNARgUED6/7RARITIES ZKTMITI/Q 414/439 0';
/** Three plays later. The Q has no place, and the best is to go out with MIZ. */
const LAST_PLAYS =
  'B5TEF5V/EW5XI5A/CHEAP1KAE3J1I/LORDOTIC1A1DOON/O4ATTORNEY2/G8A5/G2ENUF2B5/i2HOMED1INWOVE/N3L1YAPS5/G3L4E5/4S2RISE4/7U7/7L7/1UNARgUED1TI3/7RARITIES ZMI/Q 450/439';

function rankingOf(cgp: string, options: RankingOptions, plays = LISTED_PLAYS) {
  const view = viewOfSubject(cgp, {});
  const evaluator = evaluatorFor(view.edition, view.words);
  return new EndgameRanking(evaluator, view, endgameCandidates(evaluator, view, plays, anyWord), options);
}

const proven = (ranking: EndgameRanking) => ranking.within(Budget.ofSearches(Infinity)).best;
const marginsOf = (ranking: EndgameRanking) => proven(ranking).map(({ margin }) => margin);

describe('plays that are not among the candidates', () => {
  test('give the same margins as if every play were', () => {
    const margins = marginsOf(rankingOf(SMALL_PLAY, { count: 3, unlisted: anyWord }));
    expect(margins).toEqual(marginsOf(rankingOf(SMALL_PLAY, { count: 3 }, 10_000)));
    expect([margins[0], marginsOf(rankingOf(SMALL_PLAY, {}))[0] < 38]).toEqual([38, true]);
  });

  test('are searched too when a pass would end the game, and win it', async () => {
    const { exact, moves } = await analyze(SMALL_PLAY.replace('301/521 0', '600/521 5'), { limit: 1 });
    expect([exact, formatMove(moves[0].move), moves[0].margin]).toEqual([true, '2M LI', 38]);
  });

  test('are passed over if they form a word that is not allowed', () => {
    const moveWith = (unlisted: (word: string) => boolean) =>
      formatMove(proven(rankingOf(SMALL_PLAY, { unlisted }))[0].candidate.move);
    expect(moveWith(anyWord)).toBe('2M LI');
    expect(moveWith((word) => word !== 'LI')).not.toMatch(/ LI$/);
  });
});

test('against a stuck tile, a short search finds the slow way out', () => {
  const [{ margin, line }] = rankingOf(STUCK_WITH_Q, {}).within(Budget.ofSearches(1500)).best;
  expect([margin, line?.rest?.play]).toEqual([103, null]);
});

test.each([
  [0, 67],
  [4, -4],
])('after %i scoreless turns, an included pass against a stuck tile has a margin of %i', async (scoreless, margin) => {
  const { moves } = await analyze(`${LAST_PLAYS} ${scoreless}`, { limit: 1, include: [{ pass: true }] });
  expect(moves.find(({ included }) => included)).toMatchObject({ margin, exact: true });
});

describe('searches that share a table', () => {
  test('split the work, and prove what one does alone', () => {
    const turnsToProve = (rankings: EndgameRanking[]) => {
      let turns = 0;
      while (!rankings.map(({ work }) => work.next().done)[0]) turns++;
      return turns;
    };
    const alone = rankingOf(LONGER, { unlisted: anyWord });
    const shared = sharedMemory(100);
    const pair = [0, 1].map(() => rankingOf(LONGER, { unlisted: anyWord, shared }));
    expect(turnsToProve(pair)).toBeLessThan(0.8 * turnsToProve([alone]));
    expect([pair[0].isExact, pair[0].best[0].margin, alone.best[0].margin]).toEqual([true, 21, 21]);
  });

  test('give an analysis on several threads its proof', async () => {
    const { exact, moves } = await analyze(LONGER, { limit: 1, threads: 2, timeMs: 3_600_000 });
    expect([exact, moves[0].margin]).toEqual([true, 21]);
  });

  test('ignore an entry that two of them wrote at once', () => {
    const { transpositions } = sharedMemory(100)!;
    const table = new TranspositionTable(transpositions);
    table.set(5, 77, Object.assign(new Transposition(), { lowerBound: 12_345 }));
    expect(table.get(5, 77).lowerBound).toBe(12_345);
    const fields = new Int32Array(transpositions);
    fields[fields.indexOf(12_345)] = 40;
    expect(table.get(5, 77)).toEqual(new Transposition());
  });
});
