import { readdirSync } from 'node:fs';
import { Game, Scorekeeper } from '../../scrabble';
import { say } from '../../src/messages/message';
import { countedDown, type ChainView } from '../../src/session/chain-view';
import type { Kind } from '../../src/session/kind';
import { chainKind, othersMayAllow } from '../../src/session/kinds/chain';
import { gameKind } from '../../src/session/kinds/game';
import { doubtAbout, scoresKind, type ScoresAction } from '../../src/session/kinds/scores';
import { KeptGames, mirrored } from '../../src/session/mirror';
import { kindNameOf, kindOf } from '../../src/session/saves';
import { snapshotOf } from '../../src/session/snapshot';
import { fixture, fixturePath } from '../support/helpers';

const players = ['Ann', 'Bob'];
const NEW_GAMES: [Kind, object, object][] = [
  [gameKind, {}, { move: 'pass' }],
  [scoresKind, {}, { move: '8G CAT' }],
  [chainKind, { range: ['cities'] }, { move: 'London' }],
];
const open = async (save: string) => snapshotOf(kindOf(save), kindOf(save).open(save));

describe.each(NEW_GAMES.map((each) => [each[0].name, ...each] as const))('a %s', (name, kind, rules, action) => {
  const first = () => snapshotOf(kind, kind.create({ players, rules }));

  test('leaves a snapshot as it was, and opens from its save as it stood', async () => {
    const before = first();
    const [save, view] = [before.save(), before.view('shared')];
    const after = await before.after(1000, { seat: 0, action });
    expect([before.save(), before.view('shared')]).toEqual([save, view]);
    expect([kindNameOf(after.save()), after.status.toAct]).toEqual([name, [1]]);
    expect(kind.outline(after.save())).toMatchObject({ players, turn: 1, moveCount: 1, isOver: false });
    expect((await open(after.save())).view('shared')).toEqual(after.view('shared'));
  });

  test('is not opened again for a move in another thread, unless that has lost it', async () => {
    const opening = jest.fn(open);
    const thread = new KeptGames(opening, 'shared');
    const local = first();
    const remote = mirrored(thread.keep(local), thread);
    const moved = await remote.after(0, { seat: 0, action });
    expect([moved.save(), opening.mock.calls]).toEqual([(await local.after(0, { seat: 0, action })).save(), []]);
    expect((await remote.after(0, { seat: 0, action })).view(null)).toEqual(moved.view(null));
    expect(opening).toHaveBeenCalledTimes(1);
  });
});

test.each(readdirSync(fixturePath('saves')).filter((file) => /^(game|chain|scores|duplicate)-v\d\.json/.test(file)))(
  '%s is known for its kind',
  (file) => expect(kindNameOf(fixture(`saves/${file}`).toString())).toBe(file.split('-')[0]),
);

test("a save's kind is its format, whatever its meta says", () => {
  const { meta, ...rest } = new Game({ meta: { format: 'scrabble-kit/scores' } }).toJSON();
  const texts = [JSON.stringify({ meta, ...rest }), '{"format":"scrabble-kit\\/chain"}', 'null', '{"form'];
  expect(texts.map(kindNameOf)).toEqual(['game', 'chain', null, null]);
});

test('only a shared screen is sent every rack', async () => {
  const game = new Game({ players: ['Sam', 'sam'], drawOrder: 'QZ', meta: { racks: 'covered' } });
  const snapshot = await snapshotOf(gameKind, game).after(0, { seat: 0, action: { move: '-QZ' } });
  expect([snapshot.view(1), snapshot.view('shared')]).toMatchObject([
    { racks: null, moves: [{ tiles: [] }] },
    { privacy: 'covered', racks: { length: 2 }, moves: [{ tiles: ['Q', 'Z'] }], players: [{}, { name: 'sam 2' }] },
  ]);
  expect(say((await snapshot.undone()).news)).toBe("Took back Sam's exchange 2.");
});

test('each change to scores has its news, and so has its undo', async () => {
  let snapshot = snapshotOf(scoresKind, new Scorekeeper({ players }));
  const steps: [ScoresAction, string, string][] = [
    [{ move: '8G CTA' }, 'Ann played 8G CTA for 10. Not in the word list: CTA.', "Ann's 8G CTA"],
    [{ challenge: {} }, "Bob challenged: CTA is not a word, so Ann's play comes off.", 'the challenge'],
    [{ removeChallenge: 0 }, "Gone: Ann's challenged off -10.", 'the last change'],
    [{ reassign: 0, player: 1, onward: false }, "Gone: Ann's 8G CTA +10. Now: Bob's 8G CTA +10.", 'the last change'],
    [{ penalty: 10, player: 0, overdraw: false }, 'Ann loses 10 for overtime.', "Ann's overtime"],
    [{ remove: 1 }, "Gone: Ann's overtime -10.", 'the last change'],
    [{ leftovers: ['', ''], insist: false }, '', 'the finish'],
    [{ remove: 'finish' }, 'No score changed.', 'the last change'],
  ];
  for (const [action, news, what] of steps) {
    snapshot = await snapshot.after(0, { seat: 0, action });
    expect([say(snapshot.news), say((await snapshot.undone()).news)]).toEqual([news, `Took back ${what}.`]);
  }
});

test('a table is offered to insist only where that would help', () =>
  expect(
    [
      ['', 'Q'],
      ['', 'QQ'],
      ['E', 'Q'],
    ].map((leftovers) => doubtAbout(new Scorekeeper(), leftovers)),
  ).toEqual([expect.stringContaining('cannot have gone out'), '', '']));

describe('a chain', () => {
  const cities = (computers: (string | null)[]) =>
    chainKind.create({ players, rules: { range: ['cities'] }, settings: { computers } });

  test('keeps its computers in its save, and they play', async () => {
    const snapshot = await open(snapshotOf(chainKind, cities(['easy', null])).save());
    const { action } = await snapshot.think({ seat: 0, level: 'easy' });
    expect((await snapshot.after(0, { seat: 0, action })).status).toMatchObject({
      computers: ['easy', null],
      moveCount: 1,
    });
  });

  test('takes another person to allow a word', () =>
    expect([null, 'hard'].map((other) => othersMayAllow(cities([null, other]), 'Appleby Vale'))).toEqual([
      true,
      false,
    ]));

  test('counts down the same in a view as in the game', () => {
    const snapshot = snapshotOf(chainKind, cities([null, null]));
    expect(countedDown(snapshot.view(null) as ChainView, 1500)).toEqual(snapshot.view(null, 1500));
  });

  test('is hosted on a thread that goes by its ranges, in any order', () => {
    const { terms, thread } = chainKind.hosting!;
    const nameFor = (range: unknown) => thread!.nameFor(terms({ rules: { range } }));
    expect([nameFor(['three', 'cities']), nameFor('polish')]).toEqual([nameFor(['cities', 'three']), 'polish']);
  });
});
