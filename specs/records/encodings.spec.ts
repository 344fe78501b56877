import { parseGCG } from '../../scrabble';
import { fixture } from '../support/helpers';

test.each(['latin1', 'utf8', 'utf16le'] as const)('reads undeclared %s', (encoding) =>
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
