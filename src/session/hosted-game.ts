// The board game, for a host.
import type { Move } from '../board/move';
import type { Level } from '../computer/levels';
import { editionOf, type EditionChoice } from '../editions/edition';
import { hasBuiltInList } from '../editions/named';
import { withTimeSpent } from '../game/play/clock';
import { Game } from '../game/play/game';
import { resolveRules, type Rules } from '../game/rules/rules';
import type { SavedGame } from '../game/play/saved-game';
import { createSetup } from '../game/play/setup';
import { timeAllowed, type GameData } from '../game/play/state';
import { viewOfState, type GameView } from '../game/play/view';
import { describeNews } from '../records/describe';
import { copyAfter, unwrap } from '../support/boundary';
import { ScrabbleError } from '../support/errors';
import type { Dictionary } from '../words/dictionary';
import type { Action, AskedTerms, SeatAction, Snapshot, Terms } from './hosting';
import { computerChoice } from './turns';
import { suits, type ListLabel } from './word-lists';

/** Twice the largest named edition's. Each exchange writes the bag out, so this bounds the size of a save. */
const MOST_TILES = 400;
const THINKING_MS = 1000;

export class HostedGame implements Snapshot {
  readonly #data: GameData;
  readonly #game: Game;
  readonly turn: number;
  readonly isOver: boolean;
  readonly moveCount: number;
  readonly allowedMs: number;
  readonly news: string;

  constructor(game: Game) {
    this.#game = game;
    const { setup, state } = (this.#data = Game[unwrap](game));
    this.turn = state.publicState.turn;
    this.isOver = state.result !== null;
    this.moveCount = state.moveCount;
    this.allowedMs = this.isOver ? Infinity : timeAllowed(setup, state);
    this.news = describeNews(this.#data, setup.names);
  }

  static start({ edition, rules }: Terms, players: readonly string[], dictionary?: Dictionary): HostedGame {
    return new HostedGame(new Game({ edition, rules, players, dictionary, now: () => 0 }));
  }

  static open(save: unknown, dictionary?: Dictionary): HostedGame {
    return new HostedGame(Game.fromJSON(save, { dictionary, now: () => 0 }));
  }

  save(): SavedGame {
    return this.#game.toJSON();
  }

  viewFor(seat: number | null, elapsedMs: number): GameView {
    const { setup, state } = this.#data;
    // A loss on time shows every rack, so no view may run ahead to it before it is stored.
    const clock = { spentMs: this.isOver ? 0 : Math.min(elapsedMs, this.allowedMs), paused: false };
    return viewOfState(setup, state, seat, setup.rules.minutes === undefined ? undefined : clock);
  }

  after(elapsedMs: number, act?: SeatAction): HostedGame {
    const game = this.#game[copyAfter](elapsedMs);
    if (!act) return new HostedGame(game);
    const { seat, action } = act;
    if ('resign' in action) game.resign({ player: seat });
    else if ('challenge' in action) game.challenge();
    else game.play(action.move as Move);
    return new HostedGame(game);
  }
}

/** What a request asks for, checked and in full. The `offered` list serves where it can, unless it is declined. */
export function gameTerms(asked: AskedTerms, players: readonly string[], offered?: ListLabel): Terms {
  const edition = editionOf(asked.edition as EditionChoice);
  const dictionary = offered && !asked.builtInList && suits(offered, edition) ? offered : undefined;
  if (!dictionary && !hasBuiltInList(edition.language))
    throw new ScrabbleError('BAD_INPUT', `This server has no word list for the ${edition.name} edition.`);
  const rules = resolveRules(edition, asked.rules as Rules);
  // This refuses what could not be dealt.
  createSetup({ edition, rules, players });
  if (edition.allTiles(edition.blanks).length > MOST_TILES)
    throw new ScrabbleError('TOO_LARGE', `A hosted game can have at most ${MOST_TILES} tiles.`);
  return { edition: edition.choice, rules, dictionary };
}

/** It can take a second, so it belongs in a worker. Null if the computer's time has run out. */
export function computerInGame(save: object, level: string, elapsedMs: number, dictionary?: Dictionary): Action | null {
  const game = Game.fromJSON(withTimeSpent(JSON.stringify(save), elapsedMs), { dictionary });
  try {
    const choice = computerChoice(game, { level: level as Level, timeMs: THINKING_MS });
    return choice === 'challenge' ? { challenge: true } : { move: choice };
  } catch (error) {
    if (game.result) return null;
    throw error;
  }
}
