// The routes of hosted games, as docs/server-api.md lists them.
import { finished } from 'node:stream';
import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { streamSSE } from 'hono/streaming';
import { SERVER } from '../../messages/server';
import { causeOf } from '../../support/callbacks';
import { ScrabbleError } from '../../support/errors';
import { Limits, LIMITS, type Caller } from '../limits';
import { HttpRefusal, refusal, withStatus } from '../refusal';
import { requireNotRemoved } from '../rooms/crowd';
import type { Lobby } from '../rooms/lobby';
import { another, rematch } from '../rooms/next-game';
import type { Room } from '../rooms/room';
import { personOf } from '../secrets';
import { callerOf, requireOwnOrigin, type Reach } from './addresses';
import { sendUpdates } from './events';
import {
  ACT,
  bodyOf,
  ENDPOINT,
  IDS,
  isKey,
  JOIN,
  KEY,
  MESSAGE,
  NEW_ROOM,
  NO_FIELDS,
  PROPOSAL,
  requireMessage,
  ROOM_ACT,
  SUBSCRIPTION,
  VOTE,
  type Act,
  type BodySchema,
} from './requests';

type Env = { Bindings: HttpBindings; Variables: { caller: Caller } };
type Call = Context<Env>;

/** Anything else in the header is a wrong token, and not a spectator. */
const tokenOf = ({ req }: Call): string | undefined => req.header('Authorization')?.replace(/^Bearer +/i, '');
const idOf = ({ req }: Call): string => req.param('id') ?? '';

const isDuplicate = ({ facts }: Room): boolean => facts.kind === 'duplicate';

/** The seat that limits count against. A wrong token, or a removed player's, counts as a spectator. */
function countedSeat(room: Room, token: string | undefined): number | null {
  const seat = token === undefined ? -1 : room.seatHeldBy(token);
  return seat === -1 || room.facts.seats[seat].isRemoved ? null : seat;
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

  /** Opening a game is work, so only a duplicate room that is in memory has its larger allowances. */
  function countRequest(call: Call, caller: Caller): Promise<void> {
    const [, id = ''] = /\/games\/(\w+)/.exec(call.req.path) ?? [];
    const room = lobby.inMemory(id);
    if (room && isDuplicate(room)) return limits.spendInRoom(caller, id, countedSeat(room, tokenOf(call)));
    return limits.spend('address', caller.address, caller.isLocal);
  }

  async function visit(call: Call): Promise<{ room: Room; seat: number | null }> {
    const room = await lobby.room(idOf(call));
    const seat = room.seatOf(tokenOf(call));
    if (!isDuplicate(room)) await limits.spend('seat', `${idOf(call)} ${seat ?? call.var.caller.address}`);
    return { room, seat };
  }

  /** A player's request with a body. That is read first, since a game can leave memory while a slow one arrives. */
  async function asPlayer<Body>(
    call: Call,
    schema: BodySchema<Body> | ((room: Room) => BodySchema<Body>),
  ): Promise<{ room: Room; seat: number; body: Body }> {
    await call.req.text();
    const { room, seat } = await visit(call);
    if (seat === null) throw refusal('BAD_TOKEN', SERVER.noToken);
    requireNotRemoved(room.facts.seats[seat]);
    return { room, seat, body: await bodyOf(call.req, typeof schema === 'function' ? schema(room) : schema) };
  }

  /** A route that changes something, and answers with an update. */
  const changing =
    <Body>(schema: BodySchema<Body>, change: (room: Room, seat: number, body: Body) => Promise<unknown>) =>
    async (call: Call): Promise<Response> => {
      const { room, seat, body } = await asPlayer(call, schema);
      await change(room, seat, body);
      return call.json(room.updateFor(seat));
    };

  /** A route for a person, whose key is the bearer. */
  const byKey =
    <Body>(schema: BodySchema<Body>, answer: (key: string, body: Body, call: Call) => Promise<unknown>) =>
    async (call: Call): Promise<Response> => {
      const key = tokenOf(call);
      if (key === undefined) throw refusal('BAD_TOKEN', 'Send your key as "Authorization: Bearer".');
      if (!isKey(key)) throw new ScrabbleError('BAD_INPUT', SERVER.shortKey);
      return call.json((await answer(key, await bodyOf(call.req, schema), call)) ?? {});
    };

  const { myGames } = lobby;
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
      await countRequest(call, caller);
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
      const { address, isLocal } = call.var.caller;
      if (isDuplicate((await visit(call)).room)) await limits.spend('roomJoins', address, isLocal);
      return call.json(await lobby.join(idOf(call), invite, name, key));
    })
    .get('/games/:id', async (call) => {
      const { room, seat } = await visit(call);
      return call.json(room.updateFor(seat));
    })
    .post('/games/:id/actions', async (call) => {
      const { room, seat, body } = await asPlayer<Act>(call, (found) => (isDuplicate(found) ? ROOM_ACT : ACT));
      await room.act(seat, body.revision, body.action);
      return call.json(room.updateFor(seat));
    })
    .post(
      '/games/:id/messages',
      changing(MESSAGE, (room, seat, { text }) => {
        if (isDuplicate(room)) throw new ScrabbleError('BAD_INPUT', 'A duplicate room has no messages.');
        return room.say(seat, requireMessage(text));
      }),
    )
    .post(
      '/games/:id/proposal',
      changing(PROPOSAL, (room, seat, { word }) => room.propose(seat, word)),
    )
    .post(
      '/games/:id/vote',
      changing(VOTE, (room, seat, { word, agree }) => room.vote(seat, word, agree)),
    )
    .post(
      '/games/:id/accept',
      changing(NO_FIELDS, (room, seat) => room.accept(seat)),
    )
    .get('/games/:id/events', async (call) => {
      const { room } = await visit(call);
      const seat = countedSeat(room, tokenOf(call));
      const release = limits.openStream(call.var.caller, idOf(call), seat, isDuplicate(room));
      // This tells nginx to pass each event on at once.
      call.header('X-Accel-Buffering', 'no');
      return streamSSE(call, (stream) => {
        // The stream by itself does not notice a caller who has left already, or who asked only for the headers.
        finished(call.env.outgoing, () => {
          release();
          stream.abort();
        });
        return sendUpdates(stream, room, tokenOf(call));
      });
    })
    .post('/games/:id/:next{(?:rematch|another)}', async (call) => {
      const { room, seat } = await asPlayer(call, NO_FIELDS);
      if (isDuplicate(room))
        throw new ScrabbleError('BAD_INPUT', 'A duplicate room has no next game. Open a new room.');
      await countNewGame(call);
      const [next, status] = call.req.param('next') === 'rematch' ? [rematch, 200 as const] : [another, 201 as const];
      return call.json(await next(lobby, room, seat, tokenOf(call) as string), status);
    })
    .post('/games/:id/claim', async (call) => {
      const { seat, body } = await asPlayer(call, KEY);
      return call.json({ token: await myGames.claim(idOf(call), seat, body.key) });
    })
    .get(
      '/my-games',
      byKey(NO_FIELDS, async (key) => ({ games: await myGames.list(key) })),
    )
    .post(
      '/my-games/forget',
      byKey(IDS, (key, { ids }) => myGames.forget(key, ids)),
    )
    .post(
      '/my-games/key',
      byKey(KEY, (key, body) => myGames.replaceKey(key, body.key)),
    )
    .post(
      '/my-games/subscribe',
      byKey(SUBSCRIPTION, (key, body, call) => countNewGame(call).then(() => myGames.subscribe(key, body))),
    )
    .post(
      '/my-games/unsubscribe',
      byKey(ENDPOINT, (key, { endpoint }) => myGames.unsubscribe(personOf(key), endpoint)),
    )
    .get('/push-key', async (call) => call.json({ publicKey: (await myGames.push.keys()).publicKey }))
    .get('/games/:id/save', async (call) =>
      call.body((await visit(call)).room.finishedSave(), 200, { 'Content-Type': 'application/json' }),
    )
    .all('*', (call) => refuse(call, refusal('NOT_FOUND', 'There is no such route.')));
}
