import { setTimeout } from 'node:timers/promises';
import { define } from '../../scrabble';
import { entryReply, scriptedServer } from '../support/scripted-server';

let server: Awaited<ReturnType<typeof scriptedServer>>;
afterEach(async () => {
  if (server?.isOpen()) await server.close();
});

const unavailable = (cause: RegExp) => ({ code: 'SERVER_UNAVAILABLE', message: expect.stringMatching(cause) });

test('reads a reply that comes a byte at a time', async () => {
  server = await scriptedServer(async (_, socket) => {
    for (const byte of Buffer.from(entryReply('café', '250 ok\r\n..dot\r\n.22 \x1b[31mé')))
      await setTimeout(0, socket.write(Buffer.of(byte)));
  });
  expect(await define('café', { server: server.address })).toEqual([
    { word: 'café', text: '250 ok\n.dot\n.22 [31mé', source: 'A "good" book' },
  ]);
});

test('falls back on the base form, in the chosen database', async () => {
  server = await scriptedServer((command, socket) =>
    socket.write(command.endsWith('"mouse"') ? entryReply('mouse', 'squeaks') : '552 no match\r\n'),
  );
  expect(await define('mice', { server: `${server.address}/d::my-db` })).toMatchObject([{ text: 'squeaks' }]);
  expect(server.commands).toEqual(['DEFINE my-db "mice"', 'DEFINE my-db "mouse"']);
});

test('quotes what it asks for', async () => {
  server = await scriptedServer((_, socket) => socket.write('552 no match\r\n'));
  expect(await define('say "hi"\\', { server: server.address })).toEqual([]);
  expect(server.commands).toEqual([String.raw`DEFINE ! "say "\""hi"\"""\\""`]);
});

test('gives up on silence', async () => {
  server = await scriptedServer(() => {});
  await expect(define('cat', { server: server.address, timeoutMs: 50 })).rejects.toMatchObject(
    unavailable(/within 50 ms/),
  );
});

test.each(['530 access denied', '420 busy', 'HTTP/1.1 400'])('reports the greeting %s', async (greeting) => {
  server = await scriptedServer(() => {}, `${greeting}\r\n`);
  await expect(define('cat', { server: server.address })).rejects.toMatchObject(unavailable(new RegExp(greeting)));
});

test.each([
  ['550 no such database\r\n', /550/],
  ['150 1\r\nnonsense\r\n', /nonsense/],
  ['150 1\r\n151 "cat" db\r\nhalf', /closed/],
])('reports the reply %j', async (reply, cause) => {
  server = await scriptedServer((_, socket) => socket.end(reply));
  await expect(define('cat', { server: server.address })).rejects.toMatchObject(unavailable(cause));
});

test('stops an endless reply at 1 MB, but takes one just under', async () => {
  server = await scriptedServer((command, socket) => {
    const pour = () => socket.write('x'.repeat(65536), (error) => error || pour());
    return command.includes('dog') ? socket.write(entryReply('dog', 'x'.repeat(1_048_000))) : pour();
  });
  await expect(define('cat', { server: server.address })).rejects.toMatchObject({ code: 'TOO_LARGE' });
  expect((await define('dog', { server: server.address }))[0].text).toHaveLength(1_048_000);
});

test('reports a server that is down', async () => {
  const gone = await scriptedServer(() => {});
  await gone.close();
  await expect(define('cat', { server: gone.address })).rejects.toMatchObject(unavailable(/nothing is listening/));
});

test.each(['127.0.0.1', 'http://127.0.0.1', 'dict://', 'dict://127.0.0.1/d::a%0Ab', 'dict://127.0.0.1/d::%'])(
  'refuses the address %s',
  (address) => expect(define('cat', { server: address })).rejects.toMatchObject({ code: 'BAD_INPUT' }),
);

test.each([
  ['"owl" wn "WordNet 3" : text follows', 'owl', 'WordNet 3'],
  ['"owl" wn "WordNet 3" : "text" follows', 'owl', 'WordNet 3'],
  [String.raw`"a \"b\" c" wn "W \\ \"x\""`, 'a "b" c', 'W \\ "x"'],
  ['"a "b" c" wn "W"', 'a "b" c', 'W'],
  ["'an owl' wn 'W 3' text follows", 'an owl', 'W 3'],
  ['owl wn', 'owl', 'wn'],
])('reads the header %s', async (header, word, source) => {
  server = await scriptedServer((_, socket) => socket.write(`150 1\r\n151 ${header}\r\nbird\r\n.\r\n250 ok\r\n`));
  expect(await define('owl', { server: server.address })).toEqual([{ word, text: 'bird', source }]);
});

test('an address can name any legal database, and one entry', async () => {
  const entries = ['one', 'two'].map((text) => `151 "owl" db "D"\r\n${text}\r\n.\r\n`).join('');
  server = await scriptedServer((_, socket) => socket.write(`150 2\r\n${entries}250 ok\r\n`));
  expect(await define('owl', { server: `${server.address}/d::fd-eng+deu:2` })).toMatchObject([{ text: 'two' }]);
  expect(server.commands).toEqual(['DEFINE fd-eng+deu "owl"']);
});

test.each(['dict://user;secret@127.0.0.1', 'dict://127.0.0.1/m:owl', 'dict://127.0.0.1/wn'])(
  '%s is unsupported',
  (address) =>
    expect(define('cat', { server: address })).rejects.toMatchObject({
      code: 'BAD_INPUT',
      message: expect.stringMatching(/^(?!.*secret).*not supported/),
    }),
);
