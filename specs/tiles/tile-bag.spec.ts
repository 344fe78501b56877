import fc from 'fast-check';
import { TileBag } from '../../scrabble';
import { codeOf, holds, sorted, spelledOut } from '../support/helpers';

const COUNTS = { JKQXZ: 1, BCFHMPVWY: 2, G: 3, DLSU: 4, NRT: 6, O: 8, AI: 9, E: 12 };
const ALL_TILES = sorted(spelledOut(COUNTS));

test('holds the 98 letters, and blanks if asked', () => {
  expect(sorted(new TileBag().drawTiles(200))).toBe(ALL_TILES);
  expect(new TileBag({ blanks: 2 }).tilesRemaining()).toBe(100);
  expect(new TileBag({ blanks: 2 }).counts()).toMatchObject({ '?': 2, E: 12 });
});

test('gives what is left when it runs low', () => {
  const bag = new TileBag();
  expect([bag.drawTiles(95).length, bag.drawTiles(7).length, bag.drawTiles(7).length]).toEqual([95, 3, 0]);
});

test('a seed repeats its draws, and seeds differ even in their high bits', () => {
  const draw = (seed: number) => new TileBag({ seed }).drawTiles(20).join('');
  expect(draw(7)).toBe(draw(7));
  expect(new Set([0, 1, -1, 2 ** 32, 2 ** 32 + 1].map(draw)).size).toBe(5);
});

test('the first tile is unbiased over consecutive seeds', () => {
  const bags = 4900;
  const firsts = Array.from({ length: bags }, (_, seed) => new TileBag({ seed }).drawTiles(1)[0]);
  const chiSquared = Object.entries(new TileBag().counts()).reduce((sum, [letter, count]) => {
    const expected = (bags * count) / 98;
    return sum + (firsts.filter((tile) => tile === letter).length - expected) ** 2 / expected;
  }, 0);
  // The 99.9th percentile for 25 degrees of freedom.
  expect(chiSquared).toBeLessThan(52.6);
});

test('drawing and exchanging conserve the tiles', () =>
  holds(
    fc.property(fc.integer(), fc.nat(45), (seed, count) => {
      const bag = new TileBag({ seed });
      const held = bag.exchange(bag.drawTiles(count).join('').toLowerCase());
      expect(sorted(held.join('') + spelledOut(bag.counts()))).toBe(ALL_TILES);
    }),
  ));

test('an exchange never gives back the same tile', () => {
  const bag = new TileBag({ seed: 1 });
  const drawn = bag.drawTiles(97);
  const last = spelledOut(bag.counts());
  expect(bag.exchange([drawn.find((tile) => tile !== last)!])).toEqual([last]);
});

test('a refused exchange changes nothing', () => {
  const bag = new TileBag({ seed: 1 });
  expect(codeOf(() => bag.exchange('Z'))).toBe('BAD_INPUT');
  const drawn = bag.drawTiles(96);
  expect(codeOf(() => bag.exchange(drawn.slice(0, 3)))).toBe('BAG_TOO_SMALL');
  expect(bag.drawTiles(7)).toEqual(new TileBag({ seed: 1 }).drawTiles(98).slice(96));
});

test.each([-1, 1.5, NaN, '3', undefined])('refuses to draw %p', (count) =>
  expect(codeOf(() => new TileBag().drawTiles(count as number))).toBe('BAD_INPUT'),
);
