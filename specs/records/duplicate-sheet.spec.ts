import { Duplicate, formatSheet, formatStandings, parseSheet, parseSheetSetup } from '../../scrabble';

const ROUNDS = [
  { rack: 'CATRUEE', top: '8G CAT' },
  { rack: 'RUEE+?OO', top: 'G8 CUrE' },
  { rack: '-SDIBNAL', top: '8G CATS' },
];

function played(options) {
  const game = new Duplicate({ ...options, dictionary: null });
  while (!game.result) game.closeRound();
  return game;
}
const expected = () => played({ sheet: ROUNDS }).rounds;

test.each([
  ['with spaces', 'CATRUEE CAT 8G\nRUEE+?OO CUrE G8\n-SDIBNAL CATS 8G'],
  ['as CSV', 'Club night\nNo,Rack,Word,Ref\n1,CATRUEE,CAT,8G\n2,"RUEE+?OO",CU(R)E,G8\n3,\'-SDIBNAL,(CAT)S,8G\n'],
  ['in French', 'Tirage;Réf;Mot\r\n1.;catruee;H 7;cat\r\n2.;RUEE + *OO;7 H;CU(R)E\r\n3.;-SDIBNAL;H7;CATS', 'french'],
  ['with the top below', 'CATRUEE\nRUEE+?OO\tCAT\t8G\n-SDIBNAL\tCUrE\tG8\n\tCATS\t8G'],
])('reads a sheet typed %s', (...[, text, coordinates]) =>
  expect(played({ sheet: parseSheet(text, { coordinates: coordinates as never }) }).rounds).toEqual(expected()),
);

test.each([
  ['CATRUEE CAT 8G 11', /Line 1: CAT scores 10, but the sheet gives 11/],
  ['CATRUEE CAT 8G 10 10\nRUEESOO CATS 8G 6 17', /Line 2: The total should be 16/],
  ['CATRUEE CAT 8G\nTotal 12', /Line 2: The total should be 10/],
  ['1 CATRUEE CAT 8G\n3 RUEESOO CATS 8G', /Line 2: Round 2 should come here/],
  ['CATRUEE CAT 8G\nRUEESOO CATS', /Line 2: .* is not a draw, a word and its square/],
  ['CATRUEE CAT 8G\nRUEESOO', /Line 2: This draw has no top/],
  ['N/A CATRUEE CAT 8G\n2 RUEESOO CATS 8G', /Line 1: /],
  ['CATRUEE DOG 8G', /Line 1: The rack has no/],
  ['CATRUEE CAT H7', /Line 1: "H7" is across in French coordinates/],
  ['Variant: nine\nCATRUEE CAT 8G', /Line 1: "nine" must be one of/],
  ['Nothing here', /no rounds/],
  ['x'.repeat(2 ** 20 + 1), /at most 1 MB/],
])('refuses bad sheet %#', (text, message) => expect(() => parseSheet(text)).toThrow(message));

test('a choice must agree with what the sheet states', () =>
  expect(() => parseSheet('Edition: french\nCATRUEE CAT H7', { edition: 'dutch' })).toThrow(/Line 1: The sheet says/));

test.each([
  { sheet: ROUNDS },
  { edition: 'spanish', sheet: [{ rack: '[CH]O[RR]?LAE', top: '8H [CH]O[RR]o' }] },
  { variant: '7-and-8', joker: true, sheet: [{ rack: 'RETAINE?', top: '8A RETAINEd' }] },
  { edition: { base: 'english', name: 'Ours', bingoBonus: 30 }, sheet: [{ rack: 'RETAINS', top: 'H8 RETAINS' }] },
])('sheet %# reads back in either coordinates', (options) => {
  const game = played(options);
  for (const coordinates of ['standard', 'french'] as const) {
    const copy = played(parseSheetSetup(formatSheet(game.viewFor(null), { coordinates })));
    expect([copy.rounds, copy.rules, copy.edition.toJSON()]).toEqual([game.rounds, game.rules, game.edition.toJSON()]);
  }
});

test('names stay text in the standings', () => {
  const game = new Duplicate({ players: ['=1+1', 'Zoé "Z"', '007', 'a;@b'], sheet: ROUNDS, dictionary: null });
  game.submit(1, '8G CAT');
  game.closeRound();
  expect(formatStandings(game).split('\r\n')).toEqual([
    '\ufeffRank,"Name",Total,Percent,Negative',
    '1,"Zoé ""Z""",10,100.00,0',
    ...["'=1+1", "'007", "a;'@b"].map((name) => `2,"${name}",0,0.00,-10`),
    '',
  ]);
  expect(formatStandings(game, { delimiter: ';' })).toContain(';10;100,00;0');
});
