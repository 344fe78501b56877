import { DICT } from '../messages/dict-server';
import type { Text } from '../messages/message';
import { ScrabbleError, textOf } from '../support/errors';
import type { Conversation } from './conversation';

const LARGEST_REPLY = 1024 * 1024;

/** Holds one conversation with a dictionary server, on a connection of its own, since servers drop idle ones. */
export function converse<Result>(
  { host, port }: { host: string; port: number },
  conversation: Conversation<Result>,
  timeoutMs: number,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const socket = process.getBuiltinModule('node:net').connect({ host, port });
    const fail = (cause: Text): void => {
      reject(new ScrabbleError('SERVER_UNAVAILABLE', DICT.unavailable({ host: host.slice(0, 100), port, cause })));
      socket.destroy();
    };
    const timer = setTimeout(() => fail(DICT.timedOut({ timeoutMs })), timeoutMs);
    conversation.next();

    const hear = (line: string): void => {
      const step = conversation.next(line);
      if (step.done) {
        resolve(step.value);
        socket.end('QUIT\r\n', () => socket.destroy());
      } else if (step.value !== null) socket.write(`${step.value}\r\n`);
    };

    let unfinishedLine = '';
    socket.setEncoding('utf8');
    socket.on('data', (chunk: string) => {
      if (socket.bytesRead > LARGEST_REPLY) {
        reject(new ScrabbleError('TOO_LARGE', DICT.tooLarge));
        socket.destroy();
        return;
      }
      const lines = chunk.split('\n');
      lines[0] = unfinishedLine + lines[0];
      unfinishedLine = lines.pop() ?? '';
      try {
        for (const line of lines) if (!socket.writableEnded) hear(line.replace(/\r$/, ''));
      } catch (error) {
        fail(textOf(error as Error));
      }
    });
    socket.on('error', (error: NodeJS.ErrnoException) =>
      fail(error.code === 'ECONNREFUSED' ? DICT.refused : (error.code ?? error.message)),
    );
    socket.on('close', () => {
      clearTimeout(timer);
      fail(DICT.closed);
    });
  });
}
