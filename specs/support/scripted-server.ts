import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';

/** A DICT server on 127.0.0.1 that answers each command as the spec says. */
export async function scriptedServer(answer: (command: string, socket: Socket) => unknown, greeting = '220 hello\r\n') {
  const commands: string[] = [];
  const sockets = new Set<Socket>();
  const server = createServer((socket) => {
    sockets.add(socket);
    socket
      .setNoDelay()
      .on('error', () => {})
      .write(greeting);
    socket.on('data', (data) => {
      const command = data.toString().trim();
      if (command !== 'QUIT' && commands.push(command)) answer(command, socket);
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    address: `dict://127.0.0.1:${(server.address() as AddressInfo).port}`,
    commands,
    isOpen: () => server.listening,
    async close() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
  };
}

export const entryReply = (word: string, text: string) =>
  `150 1 found\r\n151 "${word}" db "A "good" book"\r\n${text}\r\n.\r\n250 ok\r\n`;
