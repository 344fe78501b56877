// How much anyone may ask of the server. docs/hosting.md states these figures.
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { plural } from '../support/errors';
import { refusal } from './refusal';

export const LIMITS = {
  bodyBytes: 16_384,
  moves: 2000,
  streams: 2000,
  streamsOfAddress: 100,
  streamsOfSeat: 8,
  spectators: 50,
} as const;

const RATES = {
  address: { points: 600, duration: 10, what: 'requests from one address' },
  seat: { points: 200, duration: 10, what: 'requests about one game' },
  newGames: { points: 60, duration: 60, what: 'new games from one address' },
} as const;

/** The server's own machine may be running bots or tests for many games, so its address gets this many shares. */
const LOCAL_SHARES = 20;

export interface Caller {
  readonly address: string;
  readonly isLocal: boolean;
}

export class Limits {
  readonly #limiters = new Map<string, RateLimiterMemory>();
  readonly #openStreams = new Map<string, number>();

  /** Counts one against a rate. */
  async spend(rate: keyof typeof RATES, key: string, isLocal = false): Promise<void> {
    const { duration, what } = RATES[rate];
    const points = RATES[rate].points * (isLocal ? LOCAL_SHARES : 1);
    const limiter = this.#limiters.get(`${rate} ${isLocal}`) ?? new RateLimiterMemory({ points, duration });
    this.#limiters.set(`${rate} ${isLocal}`, limiter);
    await limiter.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
      const seconds = Math.ceil(msBeforeNext / 1000);
      const message = `The limit is ${points} ${what} in ${duration} seconds. Try again in ${plural(seconds, 'second')}.`;
      throw refusal('TOO_MANY_REQUESTS', message, seconds);
    });
  }

  /** Counts a stream as open, and returns the function that counts it as closed. Spectators never crowd a player out. */
  openStream({ address, isLocal }: Caller, id: string, seat: number | null): () => void {
    const bounds: [key: string, most: number, what: string][] = [
      ['', LIMITS.streams, 'on this server'],
      [address, LIMITS.streamsOfAddress * (isLocal ? LOCAL_SHARES : 1), 'from one address'],
      seat === null
        ? [id, LIMITS.spectators, "for a game's spectators"]
        : [`${id} ${seat}`, LIMITS.streamsOfSeat, 'for one seat'],
    ];
    for (const [key, most, what] of bounds) {
      if ((this.#openStreams.get(key) ?? 0) < most) continue;
      throw refusal(key === '' ? 'SERVER_FULL' : 'TOO_MANY_REQUESTS', `The limit is ${most} open streams ${what}.`);
    }
    const count = (change: number): void => {
      for (const [key] of bounds) {
        const open = (this.#openStreams.get(key) ?? 0) + change;
        if (open === 0) this.#openStreams.delete(key);
        else this.#openStreams.set(key, open);
      }
    };
    count(1);
    return () => count(-1);
  }
}
