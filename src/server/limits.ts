// How much anyone may ask of the server. docs/hosting.md states these figures.
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { LIMIT_TEXT, SERVER } from '../messages/server';
import { refusal } from './refusal';

export const LIMITS = {
  bodyBytes: 16_384,
  moves: 2000,
  messages: 50,
  gamesOfPerson: 500,
  devices: 10,
  streams: 2000,
  streamsOfAddress: 100,
  streamsOfSeat: 8,
  spectators: 50,
} as const;

const RATES = {
  address: { points: 600, duration: 10 },
  seat: { points: 200, duration: 10 },
  newGames: { points: 60, duration: 60 },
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
    const { duration } = RATES[rate];
    const points = RATES[rate].points * (isLocal ? LOCAL_SHARES : 1);
    const limiter = this.#limiters.get(`${rate} ${isLocal}`) ?? new RateLimiterMemory({ points, duration });
    this.#limiters.set(`${rate} ${isLocal}`, limiter);
    await limiter.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
      const seconds = Math.ceil(msBeforeNext / 1000);
      const message = SERVER.rate({ limit: LIMIT_TEXT[rate]({ most: points, seconds: duration }), wait: seconds });
      throw refusal('TOO_MANY_REQUESTS', message, seconds);
    });
  }

  /** Counts a stream as open, and returns the function that counts it as closed. Spectators never crowd a player out. */
  openStream({ address, isLocal }: Caller, id: string, seat: number | null): () => void {
    const bounds: [key: string, limit: keyof typeof LIMITS & keyof typeof LIMIT_TEXT, shares?: number][] = [
      ['', 'streams'],
      [address, 'streamsOfAddress', isLocal ? LOCAL_SHARES : 1],
      seat === null ? [id, 'spectators'] : [`${id} ${seat}`, 'streamsOfSeat'],
    ];
    for (const [key, limit, shares = 1] of bounds) {
      const most = LIMITS[limit] * shares;
      if ((this.#openStreams.get(key) ?? 0) >= most)
        throw refusal(key === '' ? 'SERVER_FULL' : 'TOO_MANY_REQUESTS', LIMIT_TEXT[limit]({ most }));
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
