// Adds up the figures of many games, player by player.
import { LOSS_KINDS, STAGES, type GameStage, type LossKind } from './categories';
import { nameKey } from './names';
import type { Outcome, SeatFigures } from './seats';

/** A word, and the turn that it belongs to. */
export interface WordInGame {
  /** The game's index among those given. */
  readonly game: number;
  /** The turn's index in that game's `events`. */
  readonly event: number;
  readonly word: string;
}

/** The equity lost over some turns. */
export interface Loss {
  readonly turns: number;
  readonly equityLost: number;
}

/** One player's part in one game. Its `turns` are those that were judged. */
export interface GameSummary extends Loss {
  /** The game's index among those given. */
  readonly game: number;
  readonly outcome: Outcome;
  readonly score: number;
}

/** One player's games of duplicate, over the rounds since they joined. */
export interface DuplicateReport {
  readonly games: number;
  readonly rounds: number;
  /** Without the points for any solo. */
  readonly total: number;
  readonly sumOfTops: number;
  /** Each `event` is an index in that game's `rounds`. */
  readonly missedTops: readonly WordInGame[];
}

/** One player's totals. Its `turns` are those that were judged. */
export interface PlayerReport extends Loss {
  /** As it was first written. */
  readonly name: string;
  /** All of them, finished or not, but for duplicate. */
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** Over the finished games, or over all if none is finished. */
  readonly meanScore: number;
  readonly bingos: number;
  /** The turns on which the best move was a bingo, and the player made none. */
  readonly missedBingos: readonly WordInGame[];
  /** The words that the player formed and the list lacks, whether or not they were challenged off. */
  readonly unlistedWords: readonly WordInGame[];
  /** The turns that were not judged, since the rack or the tiles exchanged are not known. */
  readonly unknownRacks: number;
  /** It is 0 if no turn was judged. */
  readonly equityLostPerTurn: number;
  /** Each stage's judged turns. */
  readonly byStage: Readonly<Record<GameStage, Loss>>;
  /** The turns that lost something, each under one kind. */
  readonly byKind: Readonly<Record<LossKind, Loss>>;
  /** Each game, in the order given. */
  readonly trend: readonly GameSummary[];
  /** Only for someone who played duplicate, which counts in none of the other figures. */
  readonly duplicate?: DuplicateReport;
}

/** What {@link report} returns. */
export interface Report {
  /** Those with the most games come first. */
  readonly players: readonly PlayerReport[];
}

interface Running {
  readonly name: string;
  bingos: number;
  unknownRacks: number;
  readonly missedBingos: WordInGame[];
  readonly unlistedWords: WordInGame[];
  readonly byStage: Record<GameStage, Loss>;
  readonly byKind: Record<LossKind, Loss>;
  readonly trend: GameSummary[];
  duplicate?: DuplicateReport;
}

const NO_LOSS: Loss = { turns: 0, equityLost: 0 };

/** Losses have one decimal, so rounding only undoes the error of adding floats. */
function plus(a: Loss, b: Loss): Loss {
  return { turns: a.turns + b.turns, equityLost: Math.round((a.equityLost + b.equityLost) * 10) / 10 };
}

export const sumOf = (losses: readonly Loss[]): Loss => losses.reduce(plus, NO_LOSS);
export const perTurn = ({ turns, equityLost }: Loss): number => (turns > 0 ? equityLost / turns : 0);

function noLosses<Key extends string>(keys: readonly Key[]): Record<Key, Loss> {
  return Object.fromEntries(keys.map((key) => [key, { ...NO_LOSS }])) as Record<Key, Loss>;
}

function newcomer(name: string): Running {
  const losses = { byStage: noLosses(STAGES), byKind: noLosses(LOSS_KINDS) };
  return { name, bingos: 0, unknownRacks: 0, missedBingos: [], unlistedWords: [], ...losses, trend: [] };
}

function reportOn({ name, ...running }: Running): PlayerReport {
  const { trend } = running;
  const count = (wanted: Outcome): number => trend.filter(({ outcome }) => outcome === wanted).length;
  const finished = trend.filter(({ outcome }) => outcome !== 'unfinished');
  const scored = finished.length > 0 ? finished : trend;
  const loss = sumOf(trend);
  return {
    name,
    games: trend.length,
    wins: count('win'),
    draws: count('draw'),
    losses: count('loss'),
    meanScore: scored.reduce((sum, { score }) => sum + score, 0) / Math.max(1, scored.length),
    ...loss,
    equityLostPerTurn: perTurn(loss),
    ...running,
  };
}

export class Totals {
  readonly #players = new Map<string, Running>();
  readonly #player: string | undefined;

  /** With a `player`, every seat is that one person's, under whichever name a record has for them. */
  constructor(player?: string) {
    this.#player = player;
  }

  add(game: number, seats: readonly SeatFigures[]): void {
    for (const { name, outcome, score, bingos, unknownRacks, turns, missedBingos, unlistedWords } of seats) {
      const player = this.#playerNamed(name);
      player.bingos += bingos;
      player.unknownRacks += unknownRacks;
      for (const missed of missedBingos) player.missedBingos.push({ game, ...missed });
      for (const unlisted of unlistedWords) player.unlistedWords.push({ game, ...unlisted });
      let inGame = NO_LOSS;
      for (const { stage, kind, loss: equityLost } of turns) {
        const loss = { turns: 1, equityLost };
        inGame = plus(inGame, loss);
        player.byStage[stage] = plus(player.byStage[stage], loss);
        if (kind) player.byKind[kind] = plus(player.byKind[kind], loss);
      }
      player.trend.push({ game, outcome, score, ...inGame });
    }
  }

  addDuplicate(name: string, tops: DuplicateReport): void {
    const player = this.#playerNamed(name);
    const before = player.duplicate;
    player.duplicate = !before
      ? tops
      : {
          games: before.games + tops.games,
          rounds: before.rounds + tops.rounds,
          total: before.total + tops.total,
          sumOfTops: before.sumOfTops + tops.sumOfTops,
          missedTops: [...before.missedTops, ...tops.missedTops],
        };
  }

  #playerNamed(name: string): Running {
    const key = nameKey(this.#player ?? name);
    const player = this.#players.get(key) ?? newcomer(name);
    this.#players.set(key, player);
    return player;
  }

  toReport(): Report {
    return { players: Array.from(this.#players.values(), reportOn).sort((a, b) => b.games - a.games) };
  }
}
