import { parseGCG } from '../../scrabble';
import { gcgText } from '../../src/records/gcg-text';
import { fixture } from '../support/helpers';

test.each(['latin1', 'utf8'] as const)('reads undeclared %s', (encoding) =>
  expect(parseGCG(Buffer.from('#player1 é Zoë\n#player2 2 B\n>é: - +0 0', encoding)).players[0]).toEqual({
    nickname: 'é',
    name: 'Zoë',
    score: 0,
  }),
);

describe('encodings', () => {
  const declared = fixture('gcg/declared-encoding.gcg');
  const undeclared = declared.subarray(declared.indexOf('#player1'));

  test("the file's own is used, unless the caller gives one", () => {
    const records = [
      parseGCG(declared),
      parseGCG(undeclared, { encoding: 'latin2' }),
      parseGCG(declared, { encoding: 'latin1' }),
    ];
    expect(records.map(({ players, warnings }) => [players[0].name, ...warnings])).toEqual([
      ['Michał'],
      ['Michał'],
      ['Micha³'],
    ]);
  });
});

describe('a record that is not UTF-8', () => {
  const record = (pragma: string) => Buffer.from(`${pragma}\n#player1 a A\n#player2 b B\n>a: 8G R\xcaKA`, 'latin1');

  test.each(['#lexicon OSPS49', '#tile-distribution polish'])(
    'is refused if Latin-1 lacks the tiles of %s',
    (pragma) => {
      expect(() => parseGCG(record(pragma))).toThrow(/^Line 4 .*--encoding.*windows-1250\.$/);
      expect(parseGCG(record(pragma), { encoding: 'windows-1250' }).board.toCGP()).toContain('RĘKA');
    },
  );

  test("is refused if Latin-1 lacks the tiles of the caller's edition", () =>
    expect(() => gcgText(record(''), undefined, 'polish')).toThrow(/windows-1250/));

  test.each(['UTF-8', 'nonsense'])('is refused if it says that it is %s', (name) =>
    expect(() => parseGCG(record(`#character-encoding ${name}`))).toThrow(/^Line 4 .*--encoding/),
  );
});
