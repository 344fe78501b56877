// A client of the web command's routes.
import { request } from 'node:http';
import { createParser } from 'eventsource-parser';
import { workspace } from './command';

/** `always` are headers for every call. */
export async function startHost(flags = '', place = workspace(), kilobytes?: number, always: object = {}) {
  const server = place.start(`web --port 0 --data games ${flags}`.trim(), kilobytes);
  const [address] = await server.waitFor(/http:\S+/);

  const open = (path: string, { body, token, headers, method }: Call) =>
    new Promise<import('node:http').IncomingMessage>((resolve, reject) =>
      request(
        `${address}api${/^\/(my-games|push-key)/.test(path) ? '' : '/games'}${path}`,
        {
          method: method ?? (body === undefined ? 'GET' : 'POST'),
          headers: { ...always, ...(token && { Authorization: `Bearer ${token}` }), ...headers },
          agent: false,
        },
        resolve,
      )
        .on('error', reject)
        .end(typeof body === 'string' ? body : JSON.stringify(body)),
    );

  async function call(path: string, options: Call = {}) {
    const response = await open(path, options);
    const text = Buffer.concat(await response.toArray()).toString();
    return { status: response.statusCode, headers: response.headers, ...JSON.parse(text || '{}') };
  }

  /** A game with every seat taken, and its people's tokens. */
  async function game(asked: object = {}, guests = ['Bob']) {
    const { id, token, invite, message } = await call('', { body: { name: 'Ann', ...asked } });
    if (!id) throw new Error(message);
    const tokens: string[] = [token];
    for (const name of guests) tokens.push((await call(`/${id}/join`, { body: { invite, name } })).token);
    return { id, invite, tokens };
  }

  const look = ({ id, tokens }: Table, seat?: number) => call(`/${id}`, { token: tokens[seat ?? -1] });

  return {
    place,
    server,
    address,
    call,
    game,
    look,
    act: async (table: Table, seat: number, action: object, revision?: number) =>
      call(`/${table.id}/actions`, {
        token: table.tokens[seat],
        body: { revision: revision ?? (await look(table)).revision, action },
      }),
    async listen({ id, tokens }: Table, seat?: number) {
      const response = await open(`/${id}/events`, { token: tokens[seat ?? -1] });
      const events: ReturnType<typeof JSON.parse>[] = [];
      let wake = () => {};
      const parser = createParser({ onEvent: ({ data }) => (events.push(JSON.parse(data)), wake()) });
      response.setEncoding('utf8').on('data', parser.feed).on('error', wake);
      return {
        status: response.statusCode,
        events,
        ended: new Promise((resolve) => response.on('close', resolve)),
        close: () => response.destroy(),
        async until(test: (event: (typeof events)[0]) => unknown) {
          while (!events.some(test)) await new Promise<void>((resolve) => (wake = resolve));
          return events.find(test);
        },
      };
    },
    async kill() {
      server.child.kill('SIGKILL');
      await server.closed;
    },
  };
}

type Call = { body?: unknown; token?: string; headers?: object; method?: string };
export type Table = { id: string; tokens: string[] };
export type Host = Awaited<ReturnType<typeof startHost>>;

export const PASS = { move: { pass: true } };
export const RESIGN = { resign: true };
