// Hosted games as release 1.0.0 stored them. Its server wrote hosted-v1/, and was killed with a computer to move.
import { cpSync } from 'node:fs';
import { workspace } from '../support/command';
import { fixture, fixturePath } from '../support/helpers';
import { PASS, startHost, type Host, type Table } from '../support/host';

const json = (name: string) => JSON.parse(fixture(`saves/${name}`).toString());
const { waiting, finished, computer } = json('hosted-v1/seats.json');
const [timed, chain] = ['a', 'b'].map((digit) => ({ id: digit.repeat(20), tokens: ['ann', 'bob'] }));
const polish = json('tournament-1.0.0/seats.json');
const stored = ({ id }: Table) => json(`hosted-v1/table-${id}.json`);

let host: Host;
beforeAll(async () => {
  const place = workspace({
    [`games/table-${timed.id}.json`]: fixture('saves/table-v1-game.json'),
    [`games/table-${chain.id}.json`]: fixture('saves/table-v1-chain.json'),
    [`games/table-${polish.id}.json`]: fixture('saves/tournament-1.0.0/polish-table.json'),
  });
  cpSync(fixturePath('saves/hosted-v1'), place.path('games'), { recursive: true });
  host = await startHost('', place);
});

test('a timed game has its tiles, scores and clocks, and goes on', async () => {
  const { revision, rules, view } = await host.look(timed, 0);
  expect([revision, rules]).toEqual([3, json('table-v1-game.json').rules]);
  expect(view).toMatchObject({ rack: [...'EELUNXI'], scores: [24, 0], turn: 0, moves: { length: 2 } });
  // The turn began at 186 ms of the server's uptime, which had reached 4,006.
  expect(view.clocks.map(Math.round)).toEqual([1496, 1500]);
  expect((await host.act(timed, 0, { move: 'K8 ILEX' })).view).toMatchObject({ turn: 1, moves: { length: 3 } });
});

test('a chain has its words and rules, and goes on', async () => {
  const { rules, view } = await host.look(chain, 1);
  const before = json('table-v1-chain.json');
  expect([rules, view.words, view.turn]).toMatchObject([before.rules, before.save.words, 1]);
  expect((await host.act(chain, 1, { move: 'Naples' })).view).toMatchObject({ nextLetter: 'S', turn: 0 });
});

test('a computer that was to move does so, and its opponent goes on', async () => {
  const stream = await host.listen(computer, 0);
  const { view, seats } = await stream.until(({ revision }) => revision === 4);
  stream.close();
  expect(seats[1]).toMatchObject({ name: 'Casual bot', computer: 'casual' });
  expect(view).toMatchObject({ rack: [...'OIUSRHI'], turn: 0 });
  expect(view.moves).toMatchObject([{ total: 52 }, { total: 13 }, { total: 100 }, { player: 1 }]);
  expect(Math.round(view.clocks[0])).toBe(1496);
  expect((await host.act(computer, 0, { resign: true })).view.result.winners).toEqual([1]);
});

test('a finished game has every move, and the rematch that was offered can be taken', async () => {
  const { view, rematch } = await host.look(finished);
  expect([view.scores, view.result.winners, rematch]).toEqual([[381, 363], [0], finished.rematch]);
  const { players, tiles, moves } = stored(finished).save;
  expect(await host.call(`/${finished.id}/save`)).toMatchObject({ players, tiles, moves });

  const seat = await host.call(`/${finished.id}/rematch`, { token: finished.tokens[1], body: {} });
  expect(seat).toMatchObject({ id: rematch, seat: 0 });
  const next = { id: rematch, tokens: finished.tokens.toReversed() };
  expect((await host.act(next, 0, PASS)).view.players).toMatchObject([{ name: 'Bob' }, { name: 'Ann' }]);
  expect((await host.act(next, 1, PASS)).status).toBe(200);
});

test('a game that was waiting keeps its seats and invitation, and starts by its rules', async () => {
  expect(await host.look(waiting, 1)).toMatchObject({ seat: 1, view: null });
  const joined = await host.call(`/${waiting.id}/join`, { body: { invite: waiting.invite, name: 'Cy' } });
  expect(joined.seat).toBe(2);
  expect((await host.act(waiting, 0, PASS)).view).toMatchObject({
    players: [{ name: 'Ann' }, { name: 'Bob' }, { name: 'Cy' }],
    rules: stored(waiting).rules,
  });
});

test('a seat from the release joins a key, and keeps its old token', async () => {
  const key = 'k'.repeat(32);
  await host.call(`/${timed.id}/claim`, { token: timed.tokens[1], body: { key } });
  const { view } = await host.look(timed, 1);
  expect((await host.call('/my-games', { token: key })).games).toMatchObject([
    { id: timed.id, seat: 1, scores: view.scores, isYourTurn: view.turn === 1 },
  ]);
});

test('a Polish tournament game goes on past four passes, and its rematch too has its rules, unlike a new game', async () => {
  expect((await host.act(polish, 0, PASS)).view).toMatchObject({ passes: 5, result: null });
  await host.act(polish, 1, PASS);
  const ask = (token: string) => host.call(`/${polish.id}/rematch`, { token, body: {} });
  await ask(polish.tokens[0]);
  const { id } = await ask(polish.tokens[1]);
  expect((await host.look({ id, tokens: [] })).view.rules).toEqual(json('tournament-1.0.0/polish-table.json').rules);
  const fresh = await host.game({ edition: 'polish', rules: 'tournament' });
  expect((await host.look(fresh)).rules).toMatchObject({ passesToEnd: 4, maxExchanges: 3 });
});
