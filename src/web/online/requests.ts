// Calls to the server that served this page.
import { linkTo } from '../routes';

/** Where other devices reach the server: empty if none can, and undefined if this page has no server that hosts games. */
export const SHARED_ADDRESS = document.querySelector<HTMLMetaElement>('meta[name="scrabble-kit-server"]')?.content;

const isOwnMachine = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
export const IS_SHAREABLE = !isOwnMachine || Boolean(SHARED_ADDRESS);

/** A screen's address as another device would have it. */
export function sharedLink(...route: string[]): string {
  return new URL(linkTo(...route), (isOwnMachine && SHARED_ADDRESS) || location.href).href;
}

const PATIENCE_MS = 15_000;

/** The server said no. Any other failure leaves it open whether the server heard. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

const unreachable = (): never => {
  throw new Error('The server cannot be reached. Check your connection, and try again.');
};

export interface CallOptions {
  token?: string;
  /** With one, it is a POST. */
  body?: object;
  signal?: AbortSignal;
}

export async function request(path: string, { token, body, signal }: CallOptions): Promise<Response> {
  const response = await fetch(`api/games${path}`, {
    method: body ? 'POST' : 'GET',
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { 'Content-Type': 'application/json' }),
    },
    body: body && JSON.stringify(body),
    signal: signal ?? AbortSignal.timeout(PATIENCE_MS),
  }).catch(unreachable);
  if (response.ok) return response;
  // A proxy answers for a server that is down, and not in this form.
  const { code, message } = (await response.json().catch(unreachable)) as { code?: string; message: string };
  throw code ? new Refused(code, message) : unreachable();
}

export async function call<Answer>(path: string, options: CallOptions = {}): Promise<Answer> {
  return (await (await request(path, options)).json().catch(unreachable)) as Answer;
}

export async function fetchSave(id: string): Promise<string> {
  return JSON.stringify(await call(`/${id}/save`));
}
