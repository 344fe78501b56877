import { say, type Text } from '../messages/message';
import { asSent, ScrabbleError, type SentError } from '../support/errors';

/** The server's own codes. They are part of the routes, and so are kept for good. */
const STATUSES = {
  BAD_TOKEN: 401,
  WRONG_INVITE: 403,
  WRONG_ORIGIN: 403,
  NOT_YOUR_TURN: 403,
  NOT_HOST: 403,
  REMOVED: 403,
  NOT_FOUND: 404,
  GAME_FULL: 409,
  SEAT_HELD: 409,
  NOT_STARTED: 409,
  NOT_OVER: 409,
  STALE: 409,
  TOO_LARGE: 413,
  TOO_MANY_REQUESTS: 429,
  SERVER_ERROR: 500,
  SERVER_FULL: 503,
  NOT_SAVED: 507,
} as const;

export type HttpStatus = (typeof STATUSES)[keyof typeof STATUSES] | 400 | 422;

export class HttpRefusal extends Error {
  constructor(
    readonly status: HttpStatus,
    readonly body: Omit<SentError, 'code'> & { code: string },
    readonly retryAfterSeconds?: number,
  ) {
    super(body.message);
  }
}

export function refusal(code: keyof typeof STATUSES, text: Text, retryAfterSeconds?: number): HttpRefusal {
  return new HttpRefusal(STATUSES[code], { code, message: say(text), text }, retryAfterSeconds);
}

/** The library's refusal of what a caller sent, with a status. Any other error is left as it is. */
export function withStatus(status: HttpStatus, error: unknown): unknown {
  return error instanceof ScrabbleError && error.code !== 'NOT_LOADED' ? new HttpRefusal(status, asSent(error)) : error;
}
