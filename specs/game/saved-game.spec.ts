import { Dictionary, Game, type SavedGame } from '../../scrabble';
import { codeOf, fixture, refusalOf } from '../support/helpers';

const VERSION_1 = fixture('saves/game-v1.json').toString();

function edited(edit: (save: SavedGame) => unknown) {
  const save = JSON.parse(VERSION_1);
  edit(save);
  return save;
}

// This file stands for what users have stored. Never regenerate it.
test('a version-1 save opens whole', () => {
  const game = Game.fromJSON(VERSION_1);
  const saved = JSON.parse(VERSION_1);
  expect(game.players.map(({ name, score, rack }) => ({ name, score, rack: rack.join('') }))).toEqual(saved.players);
  expect(game.history.map(({ type }) => type)).toEqual([
    'play',
    'play',
    'play',
    'exchange',
    'play',
    'pass',
    'play',
    'play',
  ]);
  expect(game.meta).toEqual({ computers: [null, 'casual'] });
  expect(game.toJSON()).toMatchObject({ version: 3, edition: 'english', moves: saved.moves });
  expect(game.board.toCGP()).toBe('7P7/7R7/7I7/7V7/7E1O5/7TAB5/8MI5/3JOWaRI6/3ARED1G6/1CAGED2A6/15/15/15/15/15');
  game.exchange(game.players[game.turn].rack);
  expect(game.players[0].rack.join('')).toBe('NLVOEIW');
});

test('a save opens after the built-in list has lost its words', () => {
  const game = Game.fromJSON(
    edited((save) => (save.dictionary.fingerprint = 'earlier')),
    { dictionary: new Dictionary(['zz']) },
  );
  expect(game.history).toHaveLength(8);
});

test('a game with its own list says so, and needs it', () => {
  const dictionary = new Dictionary(['xq', 'cat']);
  const save = new Game({ dictionary, drawOrder: 'XQ' }).toJSON();
  expect(save.dictionary).toEqual({ builtIn: false, size: 2, fingerprint: 'fe2561ba' });
  expect(refusalOf(() => Game.fromJSON(save)).message).toMatch(/own list of 2 words/);
  expect(Game.fromJSON(save, { dictionary }).check('8H XQ').ok).toBe(true);
});

test('a resignation is saved', () => {
  const game = new Game();
  game.resign();
  expect(Game.fromJSON(game.toJSON()).result).toEqual({ winners: [1], reason: 'resigned' });
});

test.each<[string, unknown, RegExp]>([
  ['cut short', VERSION_1.slice(0, 99), /cut short/],
  ['something else', { version: 1 }, /not a saved game/],
  ['newer', edited((save) => (save.version = 4)), /newer/],
  ['missing a field', edited((save) => Reflect.deleteProperty(save, 'seed')), /seed is missing/],
  ['with a wrong type', edited((save) => Object.assign(save.moves[1], { score: '9' })), /moves.1.score/],
  ['with a raised total', edited((save) => save.players[0].score++), /player 1/],
  ['with a raised move', edited((save) => save.moves[0].score++), /Move 1 .* scores/],
  ['with another rack', edited((save) => (save.players[1].rack = 'ZZZZZZZ')), /player 2/],
  ['with a second Z', edited((save) => (save.tiles = save.tiles.replace('E', 'Z'))), /more than the bag/],
  ['with a tile lost', edited((save) => (save.tiles = save.tiles.slice(1))), /missing/],
  ['with a stacked bag', edited((save) => (save.moves[3].bag = 'SSSS')), /Move 4 .* bag/],
  ['with an illegal move', edited((save) => (save.moves[0].move = '1A AA')), /Move 1 .* centre/],
])('refuses a save that is %s', (_, save, message) =>
  expect(refusalOf(() => Game.fromJSON(save))).toMatchObject({
    code: 'BAD_FILE',
    message: expect.stringMatching(message),
  }),
);

test('opens 4 MB, and refuses a byte more', () => {
  const padded = VERSION_1 + ' '.repeat(4 * 1024 * 1024 - Buffer.byteLength(VERSION_1));
  expect(Game.fromJSON(padded).history).toHaveLength(8);
  expect(codeOf(() => Game.fromJSON(`${padded} `))).toBe('TOO_LARGE');
  expect(codeOf(() => new Game({ meta: padded }))).toBe('TOO_LARGE');
});
