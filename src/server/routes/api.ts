// The routes of hosted games, as docs/server-api.md lists them.
import { finished } from 'node:stream';
import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { streamSSE } from 'hono/streaming';
import { SERVER } from '../../messages/server';
import { causeOf } from '../../support/callbacks';
import { Limits, LIMITS, type Caller } from '../limits';
import { HttpRefusal, refusal, withStatus } from '../refusal';
import type { Lobby } from '../rooms/lobby';
import type { Room } from '../rooms/room';
import { newToken, tokenFrom } from '../secrets';
import { callerOf, requireOwnOrigin, type Reach } from './addresses';
import { sendUpdates } from './events';
import { ACT, bodyOf, JOIN, NEW_ROOM, REMATCH } from './requests';

type Env = { Bindings: HttpBindings; Variables: { caller: Caller } };
type Call = Context<Env>;

/** Anything else in the header is a wrong token, and not a spectator. */
const tokenOf = ({ req }: Call): string | undefined => req.header('Authorization')?.replace(/^Bearer +/i, '');
const idOf = ({ req }: Call): string => req.param('id') ?? '';

function requireSeat(seat: number | null): number {
  if (seat === null) throw refusal('BAD_TOKEN', SERVER.noToken);
  return seat;
}

function refuse(call: Call, { status, body, retryAfterSeconds }: HttpRefusal): Response {
  if (retryAfterSeconds) call.header('Retry-After', String(retryAfterSeconds));
  if (status === 401) call.header('WWW-Authenticate', 'Bearer');
  return call.json(body, status);
}

export function createApi(lobby: Lobby, reach: Reach, warn: (message: string) => void): Hono<Env> {
  const limits = new Limits();
  const countNewGame = ({ var: { caller } }: Call): Promise<void> =>
    limits.spend('newGames', caller.address, caller.isLocal);

  async function visit(call: Call): Promise<{ room: Room; seat: number | null }> {
    const room = await lobby.room(idOf(call));
    const seat = room.seatOf(tokenOf(call));
    await limits.spend('seat', `${idOf(call)} ${seat ?? call.var.caller.address}`);
    return { room, seat };
  }

  return new Hono<Env>()
    .onError((thrown, call) => {
      const error = withStatus(400, thrown);
      if (error instanceof HttpRefusal) return refuse(call, error);
      if (!call.env.incoming.destroyed || call.env.incoming.complete) warn(`A request failed: ${causeOf(error)}.`);
      return refuse(call, refusal('SERVER_ERROR', SERVER.failed));
    })
    .use(async (call, next) => {
      call.header('Cache-Control', 'no-store');
      requireOwnOrigin(new URL(call.req.url), call.env.incoming, reach);
      const caller = callerOf(call.env.incoming, reach);
      call.set('caller', caller);
      await limits.spend('address', caller.address, caller.isLocal);
      await next();
    })
    .post(
      '*',
      bodyLimit({
        maxSize: LIMITS.bodyBytes,
        onError: (call) => refuse(call, refusal('TOO_LARGE', `A body can be at most ${LIMITS.bodyBytes} bytes.`)),
      }),
    )
    .post('/games', async (call) => {
      const asked = await bodyOf(call.req, NEW_ROOM);
      await countNewGame(call);
      return call.json(await lobby.create(asked), 201);
    })
    .post('/games/:id/join', async (call) => {
      const { invite, name, key } = await bodyOf(call.req, JOIN);
      const token = key === undefined ? newToken() : tokenFrom(key, idOf(call));
      return call.json({ token, seat: await (await visit(call)).room.join(invite, name, token) });
    })
    .get('/games/:id', async (call) => {
      const { room, seat } = await visit(call);
      return call.json(room.updateFor(seat));
    })
    .post('/games/:id/actions', async (call) => {
      // The body is read first, since a game can leave memory while a slow one arrives.
      await call.req.text();
      const { room, seat } = await visit(call);
      const player = requireSeat(seat);
      const { revision, action } = await bodyOf(call.req, ACT);
      return call.json(await room.act(player, revision, action));
    })
    .get('/games/:id/events', async (call) => {
      const { room, seat } = await visit(call);
      const release = limits.openStream(call.var.caller, idOf(call), seat);
      // This tells nginx to pass each event on at once.
      call.header('X-Accel-Buffering', 'no');
      return streamSSE(call, (stream) => {
        // The stream by itself does not notice a caller who has left already, or who asked only for the headers.
        finished(call.env.outgoing, () => {
          release();
          stream.abort();
        });
        return sendUpdates(stream, room, seat);
      });
    })
    .post('/games/:id/rematch', async (call) => {
      await call.req.text();
      const { room, seat } = await visit(call);
      requireSeat(seat);
      await bodyOf(call.req, REMATCH);
      await countNewGame(call);
      return call.json(await lobby.rematch(room, tokenOf(call) as string));
    })
    .get('/games/:id/save', async (call) =>
      call.body((await visit(call)).room.finishedSave(), 200, { 'Content-Type': 'application/json' }),
    )
    .all('*', (call) => refuse(call, refusal('NOT_FOUND', 'There is no such route.')));
}
