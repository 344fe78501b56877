import { editionOf } from '../../src/editions/edition';
import { dictionaryOf } from '../../src/session/word-lists';
import { MEGABYTE, readText } from '../../src/support/text-file';
import { MOST_CARDS, STUDY_FILE } from '../../src/training/cards/saved-study';
import { BACKUP_FILE } from '../../src/web/client/local/backup-contents';
import { formatBackup, parseBackup } from '../../src/web/worker/backup-file';
import { fixture } from '../support/helpers';

const TEXT = fixture('saves/backup-v1.json').toString();
const changed = (changes: object) => JSON.stringify({ ...JSON.parse(TEXT), ...changes });
const { games, lists, graphs } = JSON.parse(TEXT);
const [{ fingerprint }] = lists;

test('a backup of version 1 opens whole, and is written again as the newest', () => {
  const { backup, graphs } = parseBackup(TEXT)!;
  expect(backup).toMatchObject({
    origin: 'https://games.example',
    games: [{ kind: 'game', clockMs: 90_000 }, { kind: 'chain' }, { kind: 'scores' }],
    hosted: [{ ticket: { token: 'an-example-token', isYourTurn: true } }],
    keys: ['an-example-key-of-no-use-on-any-server'],
    settings: { name: 'Zoë' },
  });
  expect([...dictionaryOf(editionOf('english'), graphs.get(fingerprint)!)]).toEqual(['CAT', 'CATS', 'ZZQ']);
  expect(JSON.parse(formatBackup(backup, graphs))).toEqual({ ...JSON.parse(TEXT), version: 2 });
});

const WITH_NOTES = fixture('saves/backup-v2.json').toString();

test('a backup of version 2 has records and notes, and is written again as it was', () => {
  const { backup, graphs } = parseBackup(WITH_NOTES)!;
  const notes = expect.stringContaining('scrabble-kit/notes');
  expect(backup).toMatchObject({ games: [{ kind: 'record', notes }], hosted: [{ notes }] });
  expect(JSON.parse(formatBackup(backup, graphs))).toEqual(JSON.parse(WITH_NOTES));
});

test.each([
  [TEXT.slice(0, 500), 'it was cut short'],
  [changed({ version: 3 }), 'format version 3'],
  [changed({ games: [{ ...games[0], kind: 'record' }] }), 'game 1 cannot be opened'],
  [changed({ games: [{ ...games[0], notes: '{' }] }), 'game 1 cannot be opened'],
  [changed({ hosted: [{ id: 'a', ticket: {}, notes: '{' }] }), 'game 4 cannot be opened'],
  [changed({ hosted: undefined }), 'hosted is missing'],
  [changed({ hosted: [{ id: 'a', ticket: { players: 2 } }] }), 'hosted.0.ticket.players'],
  [changed({ games: [{ ...games[0], id: 'a:b' }] }), 'games.0.id'],
  [changed({ games: [games[1], { ...games[0], save: '{' }] }), 'game 2 cannot be opened'],
  [changed({ games: [{ ...games[0], kind: 'chain' }] }), 'game 1 cannot be opened'],
  [changed({ lists: [{ ...lists[0], edition: 'martian' }] }), 'lists.0.edition'],
  [changed({ graphs: {} }), 'family.txt is not whole'],
  [changed({ graphs: { [fingerprint]: graphs[fingerprint].slice(0, 32) } }), 'family.txt is not whole'],
])('damaged backup %# is refused with its cause', (text, cause) => expect(() => parseBackup(text)).toThrow(cause));

test('a save that was damaged before the backup goes along as it is', () => {
  const { backup, graphs } = parseBackup(TEXT)!;
  const again = parseBackup(formatBackup({ ...backup, games: [{ ...backup.games[0], save: '{' }] }, graphs));
  expect(again!.backup.games).toMatchObject([{ save: '{' }]);
});

test('a single save is no backup', () => expect(parseBackup(games[0].save)).toBeNull());

test('a study of the largest size, with the most quotes to escape, comes back from a backup', () => {
  const card = JSON.stringify({ alphagram: 'IQ', due: 1, right: [], wrong: [], added: 1, removed: 1 });
  const study = card.repeat(MOST_CARDS).padEnd(STUDY_FILE.megabytes * MEGABYTE, '1');
  const { backup, graphs } = parseBackup(TEXT)!;
  const text = formatBackup({ ...backup, studies: [study] }, graphs);
  // Compared by hand, since a failure would otherwise print both.
  expect(parseBackup(readText(text, BACKUP_FILE))!.backup.studies![0] === study).toBe(true);
}, 60_000);
