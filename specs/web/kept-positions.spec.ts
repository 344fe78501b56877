import {
  formatKeptPosition,
  keptIn,
  mergePositions,
  migrateSolePosition,
  positionSlots,
} from '../../src/web/client/local/kept-positions';
import { Slot, storeTogether } from '../../src/web/client/local/storage';
import { openAt, OpenPosition } from '../../src/web/screens/finder/open-position';
import { withRack } from '../../src/web/screens/finder/position';
import { formatBackup, parseBackup } from '../../src/web/worker/backup-file';

const BOARD = '15/15/15/15/15/15/15/6[CH]aL6/15/15/15/15/15/15/15';
const CGP = `${BOARD} EÑ?/A 12/-3 1 ld spanish;`;
/** What the first release stored for that position. */
const RELEASED = '15/15/15/15/15/15/15/6%5BCH%5DaL6/15/15/15/15/15/15/15+E%C3%91%3F/A+12/-3+1+ld+spanish%3B';

let isFull = false;
class FakeStorage {
  [key: string]: unknown;
  getItem(key: string) {
    return this[key] ?? null;
  }
  setItem(key: string, text: string) {
    if (isFull) throw new Error('full');
    this[key] = text;
  }
  removeItem(key: string) {
    Reflect.deleteProperty(this, key);
  }
}
beforeEach(() => {
  isFull = false;
  Object.assign(globalThis, { window: globalThis, localStorage: new FakeStorage(), sessionStorage: new FakeStorage() });
});
afterEach(() => Slot.removeAll(positionSlots()));
const kept = () => positionSlots().map(keptIn);

test("the first release's position opens whole, once", () => {
  localStorage.setItem('scrabble-kit:finder', RELEASED);
  const { position } = openAt('').open;
  expect([position.edition.name, position.grid[7].slice(6, 9), position.racks, position.scores]).toEqual([
    'spanish',
    ['CH', 'a', 'L'],
    ['EÑ?', 'A'],
    [12, -3],
  ]);
  expect(openAt(RELEASED).open.unkept).toBeUndefined();
  expect([kept(), localStorage.getItem('scrabble-kit:finder')]).toEqual([[{ name: 'Position 1', cgp: CGP }], null]);
});

test('it stays where it was while there is no room to move it', () => {
  localStorage.setItem('scrabble-kit:finder', RELEASED);
  isFull = true;
  migrateSolePosition();
  const { open } = openAt('');
  expect([open.isUnsaved, open.position.scores, kept().length]).toEqual([true, [12, -3], 1]);
  expect(localStorage.getItem('scrabble-kit:finder')).toBe(RELEASED);
});

test('a change to a position that another tab has changed since is not made', () => {
  const { open } = openAt(RELEASED);
  const other = OpenPosition.kept(open.id)!;
  expect(other.change([...other.steps, withRack(other.position, 'SOL')])).toBe(true);
  expect(open.change([...open.steps, withRack(open.position, 'MAR')])).toBe(false);
  expect([open.position.racks[0], kept()[0]!.cgp]).toEqual(['SOL', CGP.replace('EÑ?', 'SOL')]);
});

test('a damaged position is passed over, and never written on', () => {
  localStorage.setItem('scrabble-kit:position:a', '{"version":9}');
  const { open } = openAt('');
  open.change([withRack(open.position, 'CAT')]);
  expect([positionSlots().length, localStorage.getItem('scrabble-kit:position:a')]).toEqual([2, '{"version":9}']);
});

test('a backup adds the positions that differ, and adds nothing a second time', () => {
  const position = (id: string, name: string, cgp = CGP) => ({ id, save: formatKeptPosition({ name, cgp }) });
  storeTogether(mergePositions([position('a', 'Ann'), position('b', 'Bob')]));
  const given = [
    position('a', 'Ann'),
    position('b', 'Bob', CGP.replace('12', '40')),
    position('c', 'Ann', CGP.replace('12', '7')),
  ];
  const sole = RELEASED.replace('+12', '+99');
  storeTogether(mergePositions(given, sole));
  expect(kept().map((each) => each!.name)).toEqual(['Position 1', 'Ann', 'Bob', 'Bob (2)', 'Ann (2)']);
  expect(mergePositions(given, sole)).toEqual([]);
});

test('a backup whose position was damaged afterwards is refused', () => {
  const positions = [
    { id: 'a', save: formatKeptPosition({ name: 'Ann', cgp: CGP }) },
    { id: 'b', save: 'lost' },
  ];
  const text = formatBackup(
    { origin: '', games: [], hosted: [], keys: [], lists: [], settings: {}, positions },
    new Map(),
  );
  expect(parseBackup(text)!.backup.positions).toMatchObject(positions);
  expect(() => parseBackup(text.replace('spanish', 'martian'))).toThrow(/position 1 cannot be opened.*martian/);
});
