// Whatever it is given, the library answers or throws a ScrabbleError.
import fc from 'fast-check';
import Scrabble from '../../scrabble';
import { fixture, holds, lastTileGame, playedGame, sized } from '../support/helpers';

const { Board, Dictionary, Edition, Game, Player, Scorekeeper, ScrabbleError, TileBag, WordChain, WordStudy } =
  Scrabble;

function strayError(action: () => unknown) {
  try {
    action();
    return null;
  } catch (error) {
    return error instanceof ScrabbleError && error.message.length < 400 ? null : String(error).slice(0, 200);
  }
}

describe('mutated files', () => {
  const piece = fc.oneof(
    fc.constantFrom(...'\n /-+.()?#>:"[]{},;0 9Aaz'),
    fc.constantFrom('', '99999999999999999999', 'null', '--', 'é', '\0'),
    fc.string({ maxLength: 4 }),
  );
  const mutated = (text: string) =>
    fc
      .array(fc.tuple(fc.nat(text.length), fc.nat(6), piece), { minLength: 1, maxLength: 4 })
      .map((edits) =>
        edits.reduce((before, [at, cut, added]) => before.slice(0, at) + added + before.slice(at + cut), text),
      );
  const { board } = playedGame({ seed: 1 });

  test.each<[string, string, (text: string) => unknown]>([
    [
      'GCG',
      fixture('gcg/out-challenged.gcg').toString(),
      (text) => Scrabble.parseGCG(Scrabble.formatGCG(Scrabble.parseGCG(text))),
    ],
    [
      'GCG, then review',
      fixture('gcg/phony-opening.gcg').toString(),
      (text) => Scrabble.review(Scrabble.parseGCG(text)),
    ],
    ['CGP', `${board.toCGP()} AB?/C 10/20 0 lex x;`, (text) => Scrabble.formatCGP(Scrabble.parseCGP(text))],
    ['a grid', board.toString(), (text) => Scrabble.bestPlay(Board.parse(text), 'AB')],
    ['a move', 'H8 Q(UO)t.', (text) => new Board().play(text)],
    ['a saved game', fixture('saves/game-v1.json').toString(), (text) => Game.fromJSON(text).toJSON()],
    ['a Spanish record', fixture('gcg/spanish.gcg').toString(), (text) => Scrabble.formatGCG(Scrabble.parseGCG(text))],
    ['a save with an edition', fixture('saves/game-v2-custom.json').toString(), (text) => Game.fromJSON(text).toJSON()],
    ['a club save', fixture('saves/game-v2-club.json').toString(), (text) => Game.fromJSON(text).toJSON()],
    [
      'a save from a position',
      fixture('saves/game-v2-position.json').toString(),
      (text) => Game.fromJSON(text).toJSON(),
    ],
    ['saved scores', fixture('saves/scores-v1.json').toString(), (text) => Scorekeeper.fromJSON(text).toJSON()],
    [
      'corrected scores',
      fixture('saves/scores-v2.json').toString(),
      (text) => {
        const opened = Scorekeeper.fromJSON(text);
        for (let count = 0; count < 4; count++) opened.undo();
      },
    ],
    [
      'a duplicate',
      fixture('saves/duplicate-v1.json').toString(),
      (text) => Scrabble.Duplicate.fromJSON(text).viewFor(0),
    ],
    ['a saved chain', fixture('saves/chain-v1.json').toString(), (text) => WordChain.fromJSON(text).toJSON()],
    ['a word study', fixture('saves/study-v1.json').toString(), (text) => WordStudy.fromJSON(text).due()],
    ['a table', 'kind,word\npet,cat\n"a\nb",dog\n', (text) => Dictionary.parse(text)],
    ['a board from a spreadsheet', fixture('boards/spreadsheet.csv').toString(), (text) => Board.parse(text)],
    ['a word list', 'My list\n"cat",3\ndog a pet\n', (text) => Dictionary.parse(text)],
  ])('%s', (_, text, read) =>
    holds(
      fc.property(mutated(text), (input) => void expect(strayError(() => read(input))).toBeNull()),
      sized(80, 400),
    ),
  );
});

describe('wrong types', () => {
  const cycle: Record<string, unknown> = {};
  cycle.self = cycle;
  const WRONG = [
    undefined,
    null,
    true,
    -1,
    1.5,
    NaN,
    Infinity,
    10n,
    '',
    'x'.repeat(3000),
    'constructor',
    Symbol('s'),
    () => 1,
    [],
    [null],
    [[]],
    new Array(2),
    {},
    Object.create(null),
    cycle,
    new Date(0),
    new Map([[1, 2]]),
    Object.create(Board.prototype),
  ];

  const dictionary = new Dictionary(['cat', 'at', 'tot']);
  // Without its words a range takes all of English, which is slow to split into Spanish tiles.
  const range = { name: 'r', words: () => ['cat', 'tot', 'tic'], spelledIn: sized('french', 'spanish') };
  const placement = { word: 'CAT', row: 7, column: 7, direction: 'down', blanks: [] };
  const record = Scrabble.parseGCG(
    `#title t\n#description [scrabble-kit {"rules":{"blanks":1},"finished":true}]\n${fixture('gcg/count-and-rackless.gcg')}`,
  );
  const game = () => new Game({ drawOrder: 'CAT', dictionary });
  const keeper = () => {
    const made = new Scorekeeper({ dictionary });
    made.play('8H AT');
    return made;
  };
  const challenged = () => {
    const made = keeper();
    made.challenge();
    return made;
  };
  const study = () => {
    const cards = new WordStudy({ dictionary });
    cards.add(['cat']);
    cards.answer('ACT', []);
    return cards;
  };
  const duplicate = (autoStart = true) => {
    const made = new Scrabble.Duplicate({ dictionary, seed: 1, autoStart });
    made.setRack('CATEEEE');
    return made;
  };
  const betweenRounds = () => {
    const made = duplicate(false);
    made.startRound();
    made.closeRound();
    return made;
  };
  const chain = () => new WordChain({ range });
  const made =
    (Class: new (...args: never[]) => unknown) =>
    (...args: never[]) =>
      new Class(...args);
  const method =
    <Target>(make: () => Target, name: keyof Target) =>
    (...args: never[]) =>
      (make()[name] as (...all: never[]) => unknown)(...args);

  const CALLS: Record<string, [(...args: never[]) => unknown, ...unknown[]]> = {
    score: [Scrabble.score, 'cat'],
    highestScoreFrom: [Scrabble.highestScoreFrom, ['cat']],
    Duplicate: [
      made(Scrabble.Duplicate),
      { players: ['Ann'], dictionary, seed: 1, secondsPerRound: 9, joker: false, variant: 'classic', now: () => 0 },
    ],
    'Duplicate of a sheet': [made(Scrabble.Duplicate), { sheet: [{ rack: 'CATEEEE', top: placement }] }],
    'Duplicate.submit': [
      method(duplicate, 'submit'),
      0,
      placement,
      { round: 1, draw: 'CATEEEE', coordinates: 'french' },
    ],
    'Duplicate.check': [method(duplicate, 'check'), placement, { coordinates: 'french' }],
    'Duplicate.closeRound': [method(duplicate, 'closeRound'), { top: placement }],
    'Duplicate.changeTop': [method(betweenRounds, 'changeTop'), { ...placement, direction: 'across' }, {}],
    'Duplicate.setRack': [method(duplicate, 'setRack'), 'CATEEEE'],
    'Duplicate.addPlayer': [method(duplicate, 'addPlayer'), 'Bob'],
    'Duplicate.removePlayer': [method(duplicate, 'removePlayer'), 0],
    'Duplicate.viewFor': [method(duplicate, 'viewFor'), 0],
    formatSheet: [Scrabble.formatSheet, betweenRounds(), { coordinates: 'french' }],
    formatStandings: [Scrabble.formatStandings, betweenRounds(), { delimiter: ';' }],
    parseSheet: [Scrabble.parseSheet, '1 CATEEEE CAT 8H 10', { edition: 'english', coordinates: 'standard' }],
    parseSheetSetup: [Scrabble.parseSheetSetup, '1 CATEEEE CAT 8H 10', { edition: 'english' }],
    tileValue: [Scrabble.tileValue, 'a'],
    Player: [made(Player), 'Ann', { winAbove: 5 }],
    'Player.play': [method(() => new Player('Ann'), 'play'), 'cat'],
    TileBag: [made(TileBag), { seed: 1, blanks: 1, edition: 'french' }],
    Edition: [
      made(Edition),
      {
        base: 'german',
        name: 'x',
        tiles: { A: { count: 9, value: 1 }, '?': { count: 1, value: 0 } },
        fold: { ä: 'A' },
        board: new Array(5).fill('.....'),
        rackSize: 5,
        bingoBonus: 1,
      },
    ],
    'Edition.split': [method(() => new Edition('spanish'), 'split'), 'chorro'],
    'Edition.score': [method(() => new Edition('spanish'), 'score'), 'chorro'],
    'Edition.premiumAt': [method(() => new Edition('super'), 'premiumAt'), 0, 0],
    'TileBag.drawTiles': [method(() => new TileBag(), 'drawTiles'), 1],
    'TileBag.exchange': [method(() => new TileBag(), 'exchange'), []],
    Dictionary: [made(Dictionary), ['cat'], { edition: 'dutch' }],
    'Dictionary.parse': [
      Dictionary.parse,
      'cat\nx',
      { onSkip: () => {}, onWarning: () => {}, column: 1, encoding: 'utf-8' },
    ],
    'Dictionary.isValidWord': [method(() => dictionary, 'isValidWord'), 'cat'],
    'Dictionary.wordsFrom': [method(() => dictionary, 'wordsFrom'), ['c'], { exact: true }],
    'Dictionary.match': [method(() => dictionary, 'match'), 'c*'],
    'Dictionary.search': [
      method(() => dictionary, 'search'),
      {
        tiles: ['c'],
        exact: true,
        pattern: 'c*',
        length: 2,
        includes: 'c',
        vowels: 1,
        anagrams: 1,
        order: 'probability',
        from: 1,
        to: 2,
      },
    ],
    'Dictionary.alphagrams': [method(() => dictionary, 'alphagrams'), { length: 2, from: 1, to: 2 }],
    'Edition.combinations': [method(() => new Edition('spanish'), 'combinations'), 'chorro', { blanks: 1 }],
    WordStudy: [made(WordStudy), { dictionary, now: Date.now }],
    'WordStudy.fromJSON': [WordStudy.fromJSON, study().toJSON(), { dictionary, now: Date.now }],
    'WordStudy.add': [method(study, 'add'), ['cat']],
    'WordStudy.remove': [method(study, 'remove'), ['cat']],
    'WordStudy.answer': [method(study, 'answer'), 'act', ['cat']],
    'WordStudy.merge': [method(study, 'merge'), study().toJSON()],
    'Dictionary.hooks': [method(() => dictionary, 'hooks'), 'at'],
    Board: [made(Board), { dictionary, edition: 'super' }],
    'Board.parse': [Board.parse, new Board().toCGP(), { dictionary }],
    'Board.canPlay': [method(() => new Board(), 'canPlay'), 'cat', 7, 7, 'down'],
    'Board.check': [method(() => new Board(), 'check'), placement, { rack: 'cat' }],
    'Board.play': [method(() => new Board(), 'play'), placement, { rack: 'cat' }],
    'Board.play of a word at a square': [method(() => new Board(), 'play'), 'cat', 7, 7, 'down', { rack: 'cat' }],
    'Board.toSVG': [method(() => new Board(), 'toSVG'), { highlight: placement }],
    'Game.play of a word at a square': [method(game, 'play'), 'cat', 7, 7, 'down'],
    'Scorekeeper.play of a word at a square': [method(keeper, 'play'), 'cat', 6, 7, 'down', { rack: 'cat' }],
    parseMove: [Scrabble.parseMove, '-', { strict: true, edition: 'polish' }],
    formatMove: [Scrabble.formatMove, placement],
    Game: [
      made(Game),
      {
        players: ['a', 'b'],
        rules: { ...new Game({ rules: { challenge: 'double', minutes: 1 } }).rules },
        now: Date.now,
        dictionary,
        seed: 1,
        drawOrder: 'a',
        meta: { a: 1 },
      },
    ],
    'Game.fromJSON': [
      Game.fromJSON,
      playedGame({ seed: 1 }, ({ history }) => history.length > 0).toJSON(),
      { dictionary },
    ],
    'Game.challenge': [
      method(() => {
        const made = new Game({ drawOrder: 'CAT', rules: { challenge: 'five-per-word' } });
        made.play('8H CAT');
        return made;
      }, 'challenge'),
      { words: ['cat'] },
    ],
    'Game.fromPosition': [
      Game.fromPosition,
      { board: new Board(), racks: ['a', ''], scores: [0, 0], scorelessTurns: 0 },
      { players: ['a', 'b'], rules: { blanks: 1 }, edition: 'english', dictionary, drawOrder: 'a', meta: 1 },
    ],
    'Game.viewFor': [method(game, 'viewFor'), 0],
    'Game.check of dropped tiles': [method(game, 'check'), [{ row: 7, column: 7, tile: 'a', blank: false }]],
    'WordChain.resign': [method(chain, 'resign'), { player: 1 }],
    'Game.check': [method(game, 'check'), { pass: true }],
    'Game.play': [method(game, 'play'), { exchange: 'c' }],
    'Game.exchange': [method(game, 'exchange'), ['c']],
    'Game.unseen': [method(game, 'unseen'), 0],
    'Game.resign': [method(game, 'resign'), { player: 1 }],
    'Game.timeLeft': [method(game, 'timeLeft'), 0],
    shouldChallenge: [Scrabble.shouldChallenge, game(), { level: 'casual', seed: 1 }],
    Scorekeeper: [
      made(Scorekeeper),
      { players: ['a', 'b'], edition: 'english', rules: { blanks: 1 }, dictionary, meta: 1 },
    ],
    'Scorekeeper.fromJSON': [
      Scorekeeper.fromJSON,
      JSON.parse(fixture('saves/scores-v2.json').toString()),
      { dictionary },
    ],
    'Scorekeeper.check': [method(keeper, 'check'), '-3', { rack: 'cat' }],
    'Scorekeeper.play': [method(keeper, 'play'), { ...placement, row: 6 }, { rack: 'cat' }],
    'Scorekeeper.exchange': [method(keeper, 'exchange'), ['c'], { rack: 'cat' }],
    'Scorekeeper.pass': [method(keeper, 'pass'), { rack: 'cat' }],
    'Scorekeeper.challenge': [method(keeper, 'challenge'), { upheld: true, words: ['at'], player: 1, event: 0 }],
    'Scorekeeper.finish': [method(keeper, 'finish'), ['', ['c']], { insist: true }],
    'Scorekeeper.penalize': [method(keeper, 'penalize'), 0, 10, { overdraw: true }],
    'Scorekeeper.insert': [method(keeper, 'insert'), 0, '-c', { rack: 'cat', player: 1 }],
    'Scorekeeper.remove': [method(keeper, 'remove'), 0],
    'Scorekeeper.removeChallenge': [method(challenged, 'removeChallenge'), 0],
    'Scorekeeper.reassign': [method(keeper, 'reassign'), 0, 1, { onward: true }],
    'Scorekeeper.correct': [method(keeper, 'correct'), 0, placement, { rack: 'cat' }],
    'rankMoves of a scorekeeper': [Scrabble.rankMoves, keeper(), { rack: 'cat' }],
    findPlays: [Scrabble.findPlays, new Board(), ['a'], { limit: 1, dictionary }],
    bestPlay: [Scrabble.bestPlay, new Board(), 'at', { dictionary }],
    chooseMove: [Scrabble.chooseMove, game(), { level: 'strong', seed: 1, timeMs: 1, allowOffensive: true }],
    chooseMoveAsync: [Scrabble.chooseMoveAsync, game(), { level: 'strong', seed: 1, threads: 1 }],
    rankMoves: [
      Scrabble.rankMoves,
      Scrabble.parseCGP(`${new Scrabble.Board().toCGP()} AT/ 0/0 0`),
      { dictionary, limit: 2, include: ['pass'], opponentHolds: 'E', rules: 'home' },
    ],
    analyze: [
      Scrabble.analyze,
      // An endgame of a few tiles is soon solved, whichever option is spoiled.
      lastTileGame('void'),
      {
        dictionary: new Dictionary(['cat'], { edition: lastTileGame('void').edition }),
        limit: 1,
        timeMs: 0,
        seed: 1,
        threads: 1,
        signal: { aborted: true },
      },
    ],
    deepReview: [Scrabble.deepReview, game(), { dictionary, timeMs: 0, seed: 1, threads: 1 }],
    findPuzzles: [Scrabble.findPuzzles, [game()], { dictionary, player: 'Ann', easy: false }],
    makePuzzle: [
      Scrabble.makePuzzle,
      { seed: 1, kind: 'bingo', easy: false, edition: 'english', dictionary: new Dictionary() },
    ],
    checkPuzzle: [
      Scrabble.checkPuzzle,
      { position: Scrabble.formatCGP({ board: new Board(), racks: ['CAT', ''] }), kind: 'bingo', answer: placement },
      '8H AT',
      { dictionary },
    ],
    review: [Scrabble.review, record, { dictionary }],
    report: [Scrabble.report, [record], { dictionary, player: 'Ann' }],
    parseGCG: [Scrabble.parseGCG, fixture('gcg/draw.gcg'), { encoding: 'utf-8', edition: 'english' }],
    withNote: [Scrabble.withNote, record, 0, 'a note'],
    formatGCG: [Scrabble.formatGCG, record, { goingOut: 'double' }],
    parseCGP: [Scrabble.parseCGP, `${new Board().toCGP()} / 0/0 0`, { edition: 'french' }],
    formatCGP: [
      Scrabble.formatCGP,
      { board: new Board(), racks: ['a', ''], scores: [0, 0], scorelessTurns: 0, options: { lex: 'x' } },
    ],
    WordChain: [
      made(WordChain),
      {
        players: ['a', 'b'],
        range: [range],
        scoring: 'length',
        turnSeconds: 1,
        sessionMinutes: 1,
        deadEnds: true,
        now: Date.now,
      },
    ],
    'WordChain.fromJSON': [WordChain.fromJSON, chain().toJSON(), { range, scoring: 'length', now: Date.now }],
    'WordChain.check': [method(chain, 'check'), 'cat'],
    'WordChain.play': [method(chain, 'play'), 'cat'],
    'WordChain.allow': [method(chain, 'allow'), 'cat'],
    'WordChain.canAllow': [method(chain, 'canAllow'), 'cat'],
    'WordChain.describe': [method(chain, 'describe'), 'cat'],
    chooseWord: [Scrabble.chooseWord, chain(), { level: 'hard', seed: 1 }],
    define: [Scrabble.define, 'cat', { timeoutMs: 1 }],
    load: [Scrabble.load, ['movies'], { baseUrl: 'data', edition: 'french' }],
  };

  /** Copies of plain data with one value, at any depth, made wrong. */
  function* spoiled(value: unknown, path: string): Generator<[string, unknown]> {
    for (const [index, wrong] of WRONG.entries()) if (path) yield [`${path} = WRONG[${index}]`, wrong];
    if (!Array.isArray(value) && value?.constructor?.name !== 'Object') return;
    for (const [key, inner] of Object.entries(value as object)) {
      for (const [where, wrong] of spoiled(inner, `${path}.${key}`))
        yield [where, Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: wrong })];
    }
  }

  test('every public function is covered', () =>
    expect(Object.keys(Scrabble).filter((name) => !(name in CALLS))).toEqual(['ScrabbleError']));

  test.each(Object.keys(CALLS))('%s', async (name) => {
    const [call, ...args] = CALLS[name];
    await call(...(args as never[]));
    const strays = [];
    for (const [where, wrongArgs] of spoiled(args, '')) {
      const failure = await (async () => call(...(wrongArgs as never[])))().then(
        () => null,
        (error) =>
          strayError(() => {
            throw error;
          }),
      );
      if (failure) strays.push(`${where}: ${failure}`);
    }
    expect(strays).toEqual([]);
  });
});

// At the full size, a megabyte, work that grew with the square of the size would never end.
test.each([
  'a',
  'abc ',
  ' ',
  '\n',
  '1',
  '/',
  'a/',
  '-',
  '>a: - +0 0\n',
  '>a: ()\n',
  'a,',
  '"a"b,\n',
  '#note x\n',
  ':',
  '"',
  '(',
  '0\t',
])('a long run of %j', (piece) => {
  const text = piece.repeat(sized(30_000, 1_000_000) / piece.length);
  const header = '#player1 a\n#player2 b\n>a: - +0 0\n';
  const readers = [
    Board.parse,
    Scrabble.parseCGP,
    Scrabble.parseMove,
    Dictionary.parse,
    Scrabble.parseGCG,
    Game.fromJSON,
  ];
  const inputs = [text, `x/${text}\n.`, header + text, `${header}>a: ${text} -${text.slice(0, 20_000)} +0 0`];
  const strays = readers.flatMap((read) => inputs.map((input) => strayError(() => read(input))));
  expect(strays.filter(Boolean)).toEqual([]);
});
