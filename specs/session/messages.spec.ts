import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game, type Refusal, type ScrabbleError } from '../../scrabble';
import { messages, reword, say, type Message } from '../../src/messages/message';
import { PAGE_WORDINGS } from '../../src/messages/page/rewordings';
import { asSent, fromSent, hasMessage, textOf } from '../../src/support/errors';
import { refusalOf, ROOT } from '../support/helpers';

const TEST = messages('test', {
  took: '{name} took {count, plural, one {a tile} other {# tiles from {place}}}.',
  bag: 'the bag',
});

test('a message has its plural, and may hold another', () =>
  expect([1, 2, 2000].map((count) => say(TEST.took({ name: 'Ann', count, place: TEST.bag })))).toEqual([
    'Ann took a tile.',
    'Ann took 2 tiles from the bag.',
    'Ann took 2,000 tiles from the bag.',
  ]));

test("a player's text is never read as a pattern", () =>
  expect(say(TEST.took({ name: '{place} # $& {count, plural, one {x} other {y}}', count: 1, place: '' }))).toBe(
    '{place} # $& {count, plural, one {x} other {y}} took a tile.',
  ));

test('a refusal keeps its key across a network, where it can be worded afresh', () => {
  const game = new Game();
  game.resign();
  const sent = fromSent(JSON.parse(JSON.stringify(asSent(refusalOf(() => game.pass()) as ScrabbleError))));
  const message = textOf(game.check('pass') as Refusal) as Message;
  reword(({ key }) => (key === message.key ? 'Fini.' : undefined));
  expect([sent.code, hasMessage(sent, message), say(textOf(sent))]).toEqual(['GAME_OVER', true, 'Fini.']);
});

test('no two catalogs share an area, which would give two messages one key', () => {
  const folder = join(ROOT, 'src', 'messages');
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.ts'));
  const areas = files.flatMap(
    (name) => readFileSync(join(folder, name), 'utf8').match(/(?<=(messages|labels)\(')[^']+/g) ?? [],
  );
  expect([areas.length > 20, areas.filter((area, at) => areas.indexOf(area) !== at)]).toEqual([true, []]);
});

test('the page has its own wording for each of the messages that name a flag', async () => {
  const folder = join(ROOT, 'src', 'messages');
  const files = readdirSync(folder).filter(
    (name) => name.endsWith('.ts') && !/^(message|formats|number-names|terminal)\b/.test(name),
  );
  const catalogs = (await Promise.all(files.map((name) => import(join(folder, name))))).flatMap(Object.values);
  const all = catalogs.flatMap(Object.values).map((each) => (typeof each === 'function' ? each({}) : each));
  const flagged = all.filter(({ english }) => /--[a-z]/.test(english)).map(({ key }) => key);
  expect(Object.keys(PAGE_WORDINGS)).toEqual(expect.arrayContaining(flagged));
  expect(all.map(({ key }) => key)).toEqual(expect.arrayContaining(Object.keys(PAGE_WORDINGS)));
});
