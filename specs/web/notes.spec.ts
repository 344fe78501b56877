import { parseGCG } from '../../scrabble';
import { replayOf } from '../../src/records/log';
import { contentsOf, formatKeptRecord, parseKeptRecord, sourceOf } from '../../src/web/client/local/kept-record';
import { formatNotes, mergeNotes, parseNotes, textsOn, withText } from '../../src/web/client/local/notes';
import { fixture } from '../support/helpers';

const [RECORD, NOTES] = ['record', 'notes'].map((name) => fixture(`saves/${name}-v1.json`).toString().trim());
const stepsOf = (...lines: string[]) => replayOf(parseGCG(['#player1 a', '#player2 b', ...lines].join('\n'))).steps;

test('a kept record and its notes of version 1 open whole, and are written again as they were', () => {
  const { source, options } = sourceOf(parseKeptRecord(RECORD));
  const { names, steps } = replayOf(parseGCG(source, options));
  expect([names[0], ...textsOn(steps, parseNotes(NOTES))]).toEqual([
    'Michał',
    [0, 'CERTAIN was there.\n#1 miss'],
    [1, ''],
  ]);
  expect([formatKeptRecord(parseKeptRecord(RECORD)), formatNotes(parseNotes(NOTES))]).toEqual([RECORD, NOTES]);
});

test('a newer or damaged one is refused with its cause', () => {
  expect(() => parseNotes(NOTES.replace('"version":1', '"version":2'))).toThrow('format version 2');
  expect(() => parseNotes(NOTES.replace('"event":0', '"event":-1'))).toThrow('notes.0.event');
  expect(() => parseKeptRecord(RECORD.replace('"bytes":"', '"bytes":"A'))).toThrow('bytes is not valid');
});

test('a record is the same under another name or encoding', () =>
  expect(contentsOf(formatKeptRecord({ ...parseKeptRecord(RECORD), name: 'b', encoding: '' }))).toBe(
    contentsOf(RECORD),
  ));

test('a note follows its move when the game changes, and stays in sight when the move is gone', () => {
  const steps = stepsOf('>a: 8G CAT', '>b: 8G ...S');
  const notes = withText(steps, withText(steps, [], 0, 'one'), 1, 'two');
  expect([...textsOn(stepsOf('>a: 8G CAT', '>b: -', '>a: -', '>b: 8G ...S'), notes).keys()]).toEqual([0, 3]);
  const shorter = stepsOf('>a: 8G CAT');
  expect([...textsOn(shorter, notes)]).toEqual([[0, 'one\ntwo']]);
  expect(withText(shorter, notes, 0, 'both')).toEqual([{ event: 0, about: '1 8G CAT', text: 'both' }]);
});

test("only what differs from the record's own note is stored", () => {
  const steps = stepsOf('>a: 8G CAT', '#note own', '>b: -');
  const stored = [withText(steps, [], 0, 'own'), withText(steps, [], 1, ''), withText(steps, [], 0, '')];
  expect(stored.map(({ length }) => length)).toEqual([0, 0, 1]);
});

test('merging keeps all that either copy says, once', () => {
  const notesOf = (...texts: string[]) => texts.map((text, event) => ({ event, about: '1 pass', text }));
  const others = notesOf('same', 'begun, and ended', 'cut', 'theirs', 'new');
  const merged = mergeNotes(notesOf('same', 'begun', 'cut short', 'mine'), others);
  expect(merged).toEqual(notesOf('same', 'begun, and ended', 'cut short', 'mine\ntheirs', 'new'));
  expect(mergeNotes(merged, others)).toEqual(merged);
});
