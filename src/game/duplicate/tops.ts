// Scoring a play in duplicate, and finding a round's best.
import type { Cells } from '../../board/cells';
import type { Placement, Play } from '../../board/move';
import { writeMove } from '../../board/notation';
import { judge, type Ruling } from '../../board/referee';
import type { Edition } from '../../editions/edition';
import { moveGenerator } from '../../solver/move-generator';
import { inOrder, type Rack } from '../../tiles/rack';
import { vocabularyOf } from '../../words/vocabulary';
import type { WordSet } from '../../words/word-set';
import { withLargerRack } from './rules';
import type { DuplicateSetup } from './setup';

const FIRST_LIMIT = 16;

/** Judges a play without looking its words up, unless given `words`. It throws if the play is illegal. */
export function ruleOn(
  { edition, rules }: DuplicateSetup,
  cells: Cells,
  rack: Rack,
  play: Placement,
  words: WordSet | null = null,
): Ruling {
  const ofAll = rules.variant === '7-and-8' ? judge(withLargerRack(edition), cells, play, words, rack) : null;
  return ofAll && ofAll.tiles.length > edition.rackSize ? ofAll : judge(edition, cells, play, words, rack);
}

/** The searches that between them find every play. A rack with a tile too many is searched without each in turn. */
function searchesOf({ edition, rules }: DuplicateSetup, rack: Rack): [Edition, Rack][] {
  if (rack.length <= edition.rackSize) return [[edition, rack]];
  const smaller = [...new Set(rack)].map((tile): [Edition, Rack] => [edition, rack.toSpliced(rack.indexOf(tile), 1)]);
  return rules.variant === '7-and-8' ? [...smaller, [withLargerRack(edition), rack]] : smaller;
}

function bestOf(plays: readonly Play[]): Play[] {
  const most = plays.reduce((best, { score }) => Math.max(best, score), 0);
  return plays.filter(({ score }) => score === most);
}

function searchForTops(setup: DuplicateSetup, cells: Cells, rack: Rack): Play[] {
  const { words, rules } = setup;
  if (!words) return [];
  const isAllowed = (play: Play): boolean =>
    rules.allowOffensive ||
    !ruleOn(setup, cells, rack, play).words.some(({ word }) => vocabularyOf(setup.edition).isOffensive(word));
  const found = searchesOf(setup, inOrder(rack)).flatMap(([edition, tiles]) => {
    for (let limit = FIRST_LIMIT; ; limit *= 4) {
      const plays = moveGenerator().topPlays({ edition, words }, cells, tiles, limit);
      const best = plays.find(isAllowed);
      if (plays.length < limit || (best && plays[limit - 1].score < best.score))
        return plays.filter((play) => play.score === best?.score && isAllowed(play));
    }
  });
  // On an empty board each play down has a twin across, which is the one that is laid by custom.
  const isOpening = cells.every((cell) => cell === 0);
  const byText = new Map(bestOf(found).map((play) => [writeMove(play), play]));
  const tops = [...byText.keys()].sort().map((text) => byText.get(text) as Play);
  const across = tops.filter(({ direction }) => direction === 'across');
  return (isOpening && across.length > 0 ? across : tops).sort((a, b) => a.blanks.length - b.blanks.length);
}

/** A rack's tops are wanted when it is drawn, when its round closes, and in each of the arbiter's views. */
const lastFound = new WeakMap<Rack, { cells: Cells; tops: readonly Play[] }>();

/** The plays that could be the top, with those that spare the blanks first. The order depends on nothing else. */
export function tiedTops(setup: DuplicateSetup, cells: Cells, rack: Rack): Play[] {
  const kept = lastFound.get(rack);
  const tops = kept?.cells === cells ? kept.tops : searchForTops(setup, cells, rack);
  lastFound.set(rack, { cells, tops });
  return structuredClone([...tops]);
}
