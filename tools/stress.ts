// Longer checks than the specs have time for: npm run stress -- [GAMES] [KILLS]
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { LAUNCHER, Scrabble } from '../bench/measure';
import type { Game, Move } from '../scrabble';
import { createRandom, type Random } from '../src/support/random';

const [games = 10_000, kills = 100] = process.argv.slice(2).map(Number);
const sorted = (tiles: string): string => [...tiles].sort().join('');
const glance = (game: Game): string =>
  JSON.stringify([game.board.toCGP(), game.players, game.turn, game.result, game.tilesRemaining()]);

function randomMove(game: Game, random: Random): Move {
  const { rack } = game.players[game.turn];
  const exchange = { exchange: rack.slice(random(rack.length)).join('') };
  if (random(12) === 0) return game.check(exchange).ok ? exchange : { pass: true };
  const plays = Scrabble.findPlays(game.board, rack, { limit: 3 });
  return plays.length > 0 ? plays[random(plays.length)] : { pass: true };
}

function playAndCheck(seed: number): Game {
  const random = createRandom(seed, -1);
  const rules = {
    blanks: random(3),
    goingOut: random(2) ? 'double' : 'transfer',
    minBagToExchange: random(8),
    stalledRounds: 1 + random(3),
    passesToEnd: random(2) ? null : 2 + random(3),
  } as const;
  const game = new Scrabble.Game({ players: ['A', 'B', 'C', 'D'].slice(random(3)), rules, seed });
  const allTiles = sorted(new Scrabble.TileBag({ blanks: rules.blanks }).drawTiles(100).join(''));
  while (!game.result) {
    const before = glance(game);
    const move = randomMove(game, random);
    assert.equal(game.check('8H QQ').ok, false);
    game.play(move);
    const after = glance(game);
    game.undo();
    assert.equal(glance(game), before);
    const turn = game.play(move);
    assert.equal(glance(game), after);
    if ('score' in move) assert.equal(turn.score, move.score);

    const { players, history } = game;
    const unseen = Object.entries(game.unseen(0)).map(([tile, count]) => tile.repeat(count));
    const onBoard = game.board.toCGP().replace(/[\d/]/g, '').replace(/[a-z]/g, '?');
    assert.equal(sorted(onBoard + players[0].rack.join('') + unseen.join('')), allTiles);
    assert.ok(players.every(({ rack }) => rack.length === 7 || game.tilesRemaining() === 0));
    players.forEach(({ score }, seat) =>
      assert.equal(
        score,
        history.reduce((sum, each) => sum + (each.player === seat ? each.score : 0), 0),
      ),
    );
  }
  assert.equal(glance(Scrabble.Game.fromJSON(JSON.stringify(game))), glance(game));
  const record = Scrabble.parseGCG(Scrabble.formatGCG(game));
  assert.deepEqual(
    [record.warnings, record.players.map(({ score }) => score)],
    [[], game.players.map(({ score }) => score)],
  );
  return game;
}

/** Kills the terminal game at random moments and resumes it, until enough kills have landed. */
async function killAndResume(folder: string): Promise<void> {
  const random = createRandom(1);
  for (let seed = 0, landed = 0; landed < kills; seed++) {
    const game = new Scrabble.Game({ seed });
    while (!game.result) game.play(randomMove(game, random));
    const moves = game.toJSON().moves.map(({ move }) => move);
    const file = join(folder, `${seed}.json`);
    const savedMoves = (): string[] =>
      existsSync(file)
        ? Scrabble.Game.fromJSON(readFileSync(file, 'utf8'))
            .toJSON()
            .moves.map(({ move }) => move)
        : [];

    for (let done = 0; done < moves.length; done = savedMoves().length) {
      const args = existsSync(file) ? ['--resume', file] : ['A', 'B', '--seed', `${seed}`, '--save', file];
      const child = spawn(process.execPath, [LAUNCHER, 'play', ...args], { stdio: ['pipe', 'pipe', 'inherit'] });
      const closed = once(child, 'close');
      let shown = '';
      child.stdout.on('data', (chunk) => (shown += chunk));
      child.stdin.end(`${moves.slice(done).join('\n')}\n`);
      await Promise.race([once(child.stdout, 'data'), closed]);
      await setTimeout(random(40));
      if (child.kill((['SIGKILL', 'SIGINT', 'SIGTERM'] as const)[random(3)])) landed++;
      await closed;
      const saved = savedMoves();
      assert.deepEqual(saved, moves.slice(0, saved.length));
      assert.ok(readdirSync(folder).filter((name) => name.endsWith('.tmp')).length <= 1);
      assert.ok(saved.length >= done + (shown.match(/^\w (played|exchanged|skipped)/gm)?.length ?? 0));
    }
  }
}

async function main(): Promise<void> {
  let turns = 0;
  for (let seed = 0; seed < games; seed++) turns += playAndCheck(seed).history.length;
  console.log(`${games} games of ${turns} turns kept every invariant.`);
  const folder = mkdtempSync(join(tmpdir(), 'scrabble-stress-'));
  await killAndResume(folder).finally(() => rmSync(folder, { recursive: true }));
  console.log(`${kills} or more kills lost no move.`);
}

void main();
