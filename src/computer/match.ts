// Paired games between two levels: the same tiles twice with the seats swapped, so that luck largely cancels out.
import { Game } from '../game/play/game';
import type { RulesName } from '../game/rules/rules';
import { createRandom } from '../support/random';
import type { Dictionary } from '../words/dictionary';
import { chooseMove } from './choose-move';
import { greedyMove } from './easy-levels';
import { LEVELS, type Level } from './levels';
import { viewOf } from '../analysis/view';

export type Contender = Level | 'greedy';
export const CONTENDERS: readonly Contender[] = [...LEVELS, 'greedy'];

export interface MatchSettings {
  levels: readonly [Contender, Contender];
  rules: RulesName;
  seed: number;
  timeMs?: number;
}

/** One game's final scores, in the order of `levels`. */
export type FinalScores = [number, number];

export function playPair(
  { levels, rules, seed: matchSeed, timeMs }: MatchSettings,
  pair: number,
  dictionary: Dictionary,
): FinalScores[] {
  const seed = createRandom(matchSeed, pair)(2 ** 32);
  return [0, 1].map((starter) => {
    const game = new Game({ rules, seed, dictionary });
    while (!game.result) {
      const level = levels[game.turn ^ starter];
      game.play(level === 'greedy' ? greedyMove(viewOf(game)) : chooseMove(game, { level, seed, timeMs }));
    }
    return [game.players[starter].score, game.players[1 - starter].score];
  });
}

export interface MatchSummary {
  games: number;
  wins: [number, number];
  draws: number;
  /** The first level's share of the wins, with a draw as half. */
  winRate: number;
  /** Wilson's 95% interval for that share. It treats the games as independent, which errs on the wide side. */
  interval: [number, number];
  meanScores: [number, number];
}

const Z_95 = 1.96;

export function summarize(results: readonly FinalScores[]): MatchSummary {
  const games = results.length;
  const winsOf = (side: number): number => results.filter((scores) => scores[side] > scores[1 - side]).length;
  const meanOf = (side: number): number => results.reduce((sum, scores) => sum + scores[side], 0) / games;
  const draws = games - winsOf(0) - winsOf(1);
  const winRate = (winsOf(0) + draws / 2) / games;

  const pull = Z_95 ** 2 / games;
  const centre = (winRate + pull / 2) / (1 + pull);
  const radius = Math.sqrt(pull * winRate * (1 - winRate) + pull ** 2 / 4) / (1 + pull);
  const interval: [number, number] = [Math.max(0, centre - radius), Math.min(1, centre + radius)];
  return { games, wins: [winsOf(0), winsOf(1)], draws, winRate, interval, meanScores: [meanOf(0), meanOf(1)] };
}
