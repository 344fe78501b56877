// Calls to the server that served this page.
import { say, type Text } from '../../../messages/message';
import { ONLINE_TEXT } from '../../../messages/page/online';
import { pause } from '../../../support/pause';
import { linkTo } from '../../app/routes';

/** Where other devices reach the server: empty if none can, and undefined if this page has no server that hosts games. */
export const SHARED_ADDRESS = document.querySelector<HTMLMetaElement>('meta[name="scrabble-kit-server"]')?.content;

const isOwnMachine = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
export const IS_SHAREABLE = !isOwnMachine || Boolean(SHARED_ADDRESS);

/** A screen's address as another device would have it. */
export function sharedLink(...route: string[]): string {
  return new URL(linkTo(...route), (isOwnMachine && SHARED_ADDRESS) || location.href).href;
}

const TIMEOUT_MS = 15_000;

/** The server refused the call. After any other failure, the call may or may not have taken effect. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    message: string,
    /** The word that may have been meant, in a chain. */
    readonly suggestion?: string,
  ) {
    super(message);
  }
}

interface RefusalBody {
  code?: string;
  text: Text;
  suggestion?: string;
}

const unreachable = (): never => {
  throw new Error(ONLINE_TEXT.unreachable);
};

export interface CallOptions {
  /** What the path follows in /api/. By default, `games`. */
  area?: 'games' | 'my-games' | 'push-key';
  /** A seat's token, or for `my-games` the person's key. */
  token?: string;
  /** Sends a POST if there is a body, otherwise a GET. */
  body?: object;
  signal?: AbortSignal;
  /** A stream has no time limit of its own. */
  isStream?: boolean;
  /** Told why the call is waiting, and with an empty note when it no longer is. */
  onWait?: (note: string) => void;
}

/** When the server said to call again. New games have a limit of their own, which must not hold up moves. */
const notBefore = { newGames: 0, others: 0 };
const SHORTEST_WAIT_MS = 1000;

/** The wait that a busy server's Retry-After asks for, or NaN if there is none. A proxy may give a date. */
function retryAfterMs({ status, headers }: Response): number {
  const header = (status === 429 || status === 503 ? headers.get('Retry-After') : null) ?? '';
  return Math.max(SHORTEST_WAIT_MS, /^\d+$/.test(header) ? 1000 * Number(header) : Date.parse(header) - Date.now());
}

async function waitForTurn(limit: keyof typeof notBefore, { signal, onWait }: CallOptions): Promise<void> {
  if (Date.now() >= notBefore[limit]) return;
  for (let leftMs; !signal?.aborted && (leftMs = notBefore[limit] - Date.now()) > 0;) {
    onWait?.(ONLINE_TEXT.serverBusy({ seconds: Math.ceil(leftMs / 1000) }));
    await pause(Math.min(leftMs, 1000), signal);
  }
  onWait?.('');
}

function send(path: string, { area = 'games', token, body, signal, isStream }: CallOptions): Promise<Response> {
  return fetch(`api/${area}${path}`, {
    method: body ? 'POST' : 'GET',
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { 'Content-Type': 'application/json' }),
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.any([...(signal ? [signal] : []), ...(isStream ? [] : [AbortSignal.timeout(TIMEOUT_MS)])]),
  }).catch(unreachable);
}

/** A server that answers with Retry-After has done nothing, so the call is made again after that long. */
async function sendWhenAllowed(path: string, options: CallOptions): Promise<Response> {
  const limit = !options.area && /^$|\/(rematch|another)$/.test(path) ? 'newGames' : 'others';
  for (;;) {
    await waitForTurn(limit, options);
    const response = await send(path, options);
    const waitMs = retryAfterMs(response);
    if (Number.isNaN(waitMs)) return response;
    notBefore[limit] = Math.max(notBefore[limit], Date.now() + waitMs);
  }
}

export async function request(path: string, options: CallOptions): Promise<Response> {
  const response = await sendWhenAllowed(path, options);
  if (response.ok) return response;
  // An answer with no code comes from a proxy whose server is down.
  const { code, text, suggestion } = (await response.json().catch(unreachable)) as RefusalBody;
  throw code ? new Refused(code, say(text), suggestion) : unreachable();
}

export async function call<Answer>(path: string, options: CallOptions = {}): Promise<Answer> {
  return (await (await request(path, options)).json().catch(unreachable)) as Answer;
}

export async function fetchSave(id: string): Promise<string> {
  return JSON.stringify(await call(`/${id}/save`));
}
