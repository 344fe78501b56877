// A lobby in this process, whose notifications all go to a mock service on loopback.
import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import ece from 'http_ece';
import { say } from '../../src/messages/message';
import { Lobby } from '../../src/server/rooms/lobby';

export async function mockService() {
  const device = createECDH('prime256v1');
  const keys = {
    p256dh: device.generateKeys('base64url' as never) as string,
    auth: randomBytes(16).toString('base64url'),
  };
  const received: { path: string; text: string; notice: { id: string; waiting: number }; authorization?: string }[] =
    [];
  const warnings: string[] = [];
  let wake = () => {};
  const service = {
    received,
    warnings,
    answer: (response: ServerResponse) => void response.writeHead(201).end(),
    subscription: (name: string) => ({ endpoint: `https://fcm.googleapis.com/${name}`, keys }),
    async until(isDone: () => unknown) {
      while (!isDone()) await new Promise<void>((resolve) => (wake = resolve));
    },
    openLobby: (folder: string) =>
      Lobby.open({
        folder,
        mostGames: 100,
        post: (url, options) => fetch(`http://127.0.0.1:${port}${new URL(url as string).pathname}`, options),
        warn: (message) => (warnings.push(message), wake()),
        onLost: () => {},
      }),
    stop: () => server.close().closeAllConnections(),
  };
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    const notice = JSON.parse(ece.decrypt(body, { version: 'aes128gcm', privateKey: device, authSecret: keys.auth }));
    const { url: path = '', headers } = request;
    received.push({
      path,
      text: `${say(notice.title)}: ${say(notice.body)}`,
      notice,
      authorization: headers.authorization,
    });
    service.answer(response);
    wake();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  return service;
}

export const [ANN, BOB] = ['a', 'b'].map((letter) => letter.repeat(32));

/** Ann's game, which Bob has joined. */
export async function gameIn(lobby: Lobby, rules = {}) {
  const { id, invite, token } = await lobby.create({
    kind: 'game',
    name: 'Ann',
    key: ANN,
    seats: 2,
    computers: [],
    rules,
  });
  await lobby.join(id, invite, 'Bob', BOB);
  return { id, token, room: await lobby.room(id) };
}
