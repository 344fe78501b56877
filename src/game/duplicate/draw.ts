// Drawing each round's rack. There is no bag in order: a draw is made from whatever tiles are not on the board.
import { tilesOn, type Cells } from '../../board/cells';
import { BLANK, isVowel, type Alphabet, type Tile } from '../../editions/alphabet';
import { DUPLICATE } from '../../messages/duplicate';
import { listText } from '../../messages/formats';
import { TILES } from '../../messages/tiles';
import type { Tiles } from '../../support/arguments';
import { ScrabbleError } from '../../support/errors';
import { createRandom, secureRandom, type Random } from '../../support/random';
import { inOrder, subtractTiles, type Rack } from '../../tiles/rack';
import { rackSizeIn } from './rules';
import type { DuplicateSetup } from './setup';
import { tiedTops } from './tops';

export interface Draw {
  readonly rack: Rack;
  /** How many of the rack's first tiles are the last round's leftovers. */
  readonly kept: number;
  /** Whether the leftovers went back into the bag. */
  readonly isRedrawn: boolean;
}

/** What an arbiter or a sheet says was drawn. */
export type StatedDraw = Pick<Draw, 'rack' | 'isRedrawn'>;

/** Up to this round a rack needs two vowels and two consonants, and afterwards one of each. */
const LAST_STRICT_ROUND = 15;
/** After this many racks in a row with no play, the board is taken to be blocked. */
const MOST_UNPLAYABLE = 100;

/** Whether the tiles have `least` vowels and as many consonants. A blank or a Y can be either, but not both. */
function isMixed(alphabet: Alphabet, tiles: readonly Tile[], least: number): boolean {
  const letters = alphabet.namesOf(tiles.filter((tile) => tile !== BLANK)).filter((name) => name !== 'Y');
  const vowels = letters.filter(isVowel).length;
  const lacking = Math.max(0, least - vowels) + Math.max(0, least - (letters.length - vowels));
  return lacking <= tiles.length - letters.length;
}

export function unplayedOn({ edition }: DuplicateSetup, cells: Cells): Tile[] {
  return subtractTiles(edition.allTiles(edition.blanks), tilesOn(cells)).left;
}

/** The unplayed tiles that a rack may have. Joker uses one blank at a time. */
function poolOn(setup: DuplicateSetup, cells: Cells): Tile[] {
  const tiles = unplayedOn(setup, cells);
  return setup.rules.joker ? tiles.filter((tile, at) => tile !== BLANK || at === tiles.indexOf(BLANK)) : tiles;
}

export const canGoOn = (setup: DuplicateSetup, cells: Cells): boolean =>
  isMixed(setup.edition.alphabet, poolOn(setup, cells), 1);

/** The vowels, and the consonants, that a round's rack needs. It is never more than the unplayed tiles can give. */
function leastOfEach(alphabet: Alphabet, pool: readonly Tile[], round: number): number {
  return round <= LAST_STRICT_ROUND && isMixed(alphabet, pool, 2) ? 2 : 1;
}

export function keepsDrawRule(setup: DuplicateSetup, cells: Cells, rack: Rack, round: number): boolean {
  const { alphabet } = setup.edition;
  return isMixed(alphabet, rack, leastOfEach(alphabet, poolOn(setup, cells), round));
}

function filledUp({ edition, rules }: DuplicateSetup, pool: readonly Tile[], kept: Rack, random: Random): Rack {
  const rack = rules.joker && pool.includes(BLANK) && !kept.includes(BLANK) ? [...kept, BLANK] : [...kept];
  const bag = subtractTiles(pool, rack).left;
  while (rack.length < rackSizeIn(edition, rules) && bag.length > 0) rack.push(...bag.splice(random(bag.length), 1));
  return rack;
}

/** Null if no rack can be played. A draw that breaks the rule, or has no play, goes back whole. */
export function drawFor(setup: DuplicateSetup, cells: Cells, leftovers: Rack, round: number): Draw | null {
  if (!canGoOn(setup, cells)) return null;
  const { edition, words, seed } = setup;
  const pool = poolOn(setup, cells);
  const least = leastOfEach(edition.alphabet, pool, round);
  const random = seed === undefined ? secureRandom : createRandom(seed, round);
  for (let kept = inOrder(leftovers), unplayable = 0; unplayable < MOST_UNPLAYABLE; kept = []) {
    const rack = filledUp(setup, pool, kept, random);
    if (!isMixed(edition.alphabet, rack, least)) continue;
    if (!words || tiedTops(setup, cells, rack).length > 0)
      return { rack, kept: kept.length, isRedrawn: kept.length < leftovers.length };
    if (rack.length === pool.length) return null;
    unplayable++;
  }
  return null;
}

/** Reads tiles, or a draw as a sheet writes it. */
export function readDraw(alphabet: Alphabet, tiles: Tiles): StatedDraw {
  if (typeof tiles !== 'string') return { rack: alphabet.require(tiles, TILES.aRack), isRedrawn: false };
  const unsigned = tiles.trim().replace(/^[-–−]/, '');
  // The halves are read apart, so that a Spanish L and L on either side of the + stay two tiles.
  const rack = unsigned.split(/\+(.*)/s, 2).flatMap((part) => alphabet.require(part.trim(), TILES.aRack));
  return { rack, isRedrawn: unsigned !== tiles.trim() };
}

/** A rack that an arbiter drew. It is trusted to keep the club's own rule on vowels, but its tiles must exist. */
export function givenDraw(setup: DuplicateSetup, cells: Cells, leftovers: Rack, stated: StatedDraw): Draw {
  const { edition, rules } = setup;
  const { rack, isRedrawn } = stated;
  const pool = poolOn(setup, cells);
  const size = Math.min(rackSizeIn(edition, rules), pool.length);
  if (rack.length !== size) throw new ScrabbleError('BAD_INPUT', DUPLICATE.wrongSize({ size, count: rack.length }));
  const lacking = edition.alphabet.namesOf([...new Set(subtractTiles(pool, rack).missing)]);
  if (lacking.length > 0) throw new ScrabbleError('BAD_INPUT', DUPLICATE.cannotSupply({ tiles: listText(lacking) }));
  const { left: drawn, missing } = subtractTiles(rack, leftovers);
  // A fresh draw can happen to have the leftovers again.
  if (isRedrawn || missing.length > 0) return { rack, kept: 0, isRedrawn: true };
  const startsWithThem = subtractTiles(leftovers, rack.slice(0, leftovers.length)).left.length === 0;
  return { rack: startsWithThem ? rack : [...inOrder(leftovers), ...drawn], kept: leftovers.length, isRedrawn: false };
}

/** As a sheet writes it: `RU+ZXTEU` for leftovers and new tiles, and `-BNISRAA` if the leftovers went back. */
export function writeDraw(alphabet: Alphabet, { rack, kept, isRedrawn }: Draw): string {
  const parts = [rack.slice(0, kept), rack.slice(kept)].filter(({ length }) => length > 0);
  return (isRedrawn ? '-' : '') + parts.map((tiles) => alphabet.write(tiles)).join('+');
}
