import { ScrabbleError } from '../support/errors';

/** The server's own codes. They are part of the routes, and so are kept for good. */
const STATUSES = {
  BAD_TOKEN: 401,
  WRONG_INVITE: 403,
  WRONG_ORIGIN: 403,
  NOT_YOUR_TURN: 403,
  NOT_FOUND: 404,
  GAME_FULL: 409,
  NOT_STARTED: 409,
  NOT_OVER: 409,
  STALE: 409,
  TOO_LARGE: 413,
  TOO_MANY_REQUESTS: 429,
  SERVER_ERROR: 500,
  SERVER_FULL: 503,
  NOT_SAVED: 507,
} as const;

export type Status = (typeof STATUSES)[keyof typeof STATUSES] | 400 | 422;

export class HttpRefusal extends Error {
  constructor(
    readonly status: Status,
    readonly body: { code: string; message: string; words?: readonly string[] },
    readonly retryAfterSeconds?: number,
  ) {
    super(body.message);
  }
}

export function refusal(code: keyof typeof STATUSES, message: string, retryAfterSeconds?: number): HttpRefusal {
  return new HttpRefusal(STATUSES[code], { code, message }, retryAfterSeconds);
}

export const noSuchGame = (): HttpRefusal =>
  refusal('NOT_FOUND', 'This server has no such game. The link may be cut short, or the game cleared away.');

/** The library's refusal of what a caller sent, with a status. Any other error is left as it is. */
export function withStatus(status: Status, error: unknown): unknown {
  if (!(error instanceof ScrabbleError) || error.code === 'NOT_LOADED') return error;
  return new HttpRefusal(status, { code: error.code, message: error.message, words: error.words });
}
