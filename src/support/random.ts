// Randomness. The same seed gives the same numbers on every machine.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { requireInteger } from './arguments';

/** Picks a whole number from 0 to `count - 1`, each equally likely. */
export type Random = (count: number) => number;

/** The caller's seed, or a fresh one from the system's source if there is none. */
export function seedOrFresh(seed: number | undefined): number {
  return seed === undefined ? secureRandom(Number.MAX_SAFE_INTEGER) : requireInteger(seed, 'The seed');
}

/** Shuffles a bag. With no seed it is the system's generator, since a made-up seed could be found by search. */
export function shufflerFor(seed: number | undefined): Random {
  return seed === undefined ? secureRandom : createRandom(requireInteger(seed, 'The seed'));
}

/** Each `stream` of one seed is a sequence of its own, such as one for every turn of a game. */
export function createRandom(seed: number, stream = 0): Random {
  const low = scramble(seed >>> 0);
  const high = scramble(Math.floor(seed / 2 ** 32) ^ low);
  const mixed = scramble(stream ^ high);
  const generator = xoroshiro128plusFromState([low, mixed, high, scramble(mixed + low) | 1]);
  // Without this warm-up, neighbouring seeds would start with related numbers.
  for (let i = 0; i < 8; i++) generator.next();
  return (count) => uniformInt(generator, 0, count - 1);
}

const SYSTEM_GENERATOR: RandomGenerator = {
  next: () => crypto.getRandomValues(new Int32Array(1))[0],
  clone: () => SYSTEM_GENERATOR,
  getState: () => [],
};

/** Cryptographically secure: past results do not predict later ones. */
export const secureRandom: Random = (count) => uniformInt(SYSTEM_GENERATOR, 0, count - 1);

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16) ^ 0x9e3779b9, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** A copy in random order (the Fisher–Yates shuffle). */
export function shuffled<Item>(items: Iterable<Item>, random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    const item = result[last];
    result[last] = result[other];
    result[other] = item;
  }
  return result;
}

/** A copy of `pile` with each of `items` at a random place, but never among its first `untouched`. */
export function mixedIn<Item>(pile: readonly Item[], items: readonly Item[], random: Random, untouched = 0): Item[] {
  const result = [...pile];
  for (const item of items) result.splice(untouched + random(result.length - untouched + 1), 0, item);
  return result;
}
