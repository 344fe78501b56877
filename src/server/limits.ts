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
  /** For the seats of duplicate rooms: two full rooms at one school, and some streams that have yet to be found dead. */
  roomStreamsOfAddress: 500,
  /** This leaves some of `streams` for the other games. */
  roomStreams: 1500,
  roomCharacters: 1_500_000,
} as const;

const RATES = {
  address: { points: 600, duration: 10, text: LIMIT_TEXT.address },
  seat: { points: 200, duration: 10, text: LIMIT_TEXT.seat },
  newGames: { points: 60, duration: 60, text: LIMIT_TEXT.newGames },
  // A school's devices share one address, so duplicate rooms have allowances of their own in place of `address`.
  // Those who hold no seat cannot use up the players'.
  roomPlayers: { points: 3000, duration: 10, text: LIMIT_TEXT.address },
  roomVisitors: { points: 1500, duration: 10, text: LIMIT_TEXT.address },
  roomJoins: { points: 600, duration: 60, text: LIMIT_TEXT.address },
} as const;

/** The server's own machine may be running bots or tests for many games, so its address gets this many shares. */
const LOCAL_SHARES = 20;

export interface Caller {
  readonly address: string;
  readonly isLocal: boolean;
}

type Bound = [key: string, most: number, text: keyof typeof LIMITS & keyof typeof LIMIT_TEXT];

export class Limits {
  readonly #limiters = new Map<string, RateLimiterMemory>();
  readonly #openStreams = new Map<string, number>();

  /** Counts one against a rate. */
  async spend(rate: keyof typeof RATES, key: string, isLocal = false): Promise<void> {
    const { duration, text } = RATES[rate];
    const points = RATES[rate].points * (isLocal ? LOCAL_SHARES : 1);
    const limiter = this.#limiters.get(`${rate} ${isLocal}`) ?? new RateLimiterMemory({ points, duration });
    this.#limiters.set(`${rate} ${isLocal}`, limiter);
    await limiter.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
      const seconds = Math.ceil(msBeforeNext / 1000);
      const message = SERVER.rate({ limit: text({ most: points, seconds: duration }), wait: seconds });
      throw refusal('TOO_MANY_REQUESTS', message, seconds);
    });
  }

  /** Counts a request about a duplicate room. What one seat is refused costs the others at its address nothing. */
  async spendInRoom({ address, isLocal }: Caller, id: string, seat: number | null): Promise<void> {
    if (seat !== null) await this.spend('seat', `${id} ${seat}`);
    await this.spend(seat === null ? 'roomVisitors' : 'roomPlayers', address, isLocal);
  }

  /** Counts a stream as open, and returns the function that counts it as closed. Spectators never crowd a player out. */
  openStream({ address, isLocal }: Caller, id: string, seat: number | null, isRoom = false): () => void {
    const shares = isLocal ? LOCAL_SHARES : 1;
    const shared: Bound[] =
      isRoom && seat !== null
        ? [
            ['rooms', LIMITS.roomStreams, 'streams'],
            [`rooms at ${address}`, LIMITS.roomStreamsOfAddress * shares, 'streamsOfAddress'],
          ]
        : [[`at ${address}`, LIMITS.streamsOfAddress * shares, 'streamsOfAddress']];
    const bounds: Bound[] = [
      ['', LIMITS.streams, 'streams'],
      ...shared,
      seat === null ? [id, LIMITS.spectators, 'spectators'] : [`${id} ${seat}`, LIMITS.streamsOfSeat, 'streamsOfSeat'],
    ];
    for (const [key, most, text] of bounds) {
      if ((this.#openStreams.get(key) ?? 0) >= most)
        throw refusal(text === 'streams' ? 'SERVER_FULL' : 'TOO_MANY_REQUESTS', LIMIT_TEXT[text]({ most }));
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
