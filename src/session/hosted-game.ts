// The board game, for a host.
import type { Move } from '../board/move';
import type { Level } from '../computer/levels';
import { editionOf, type EditionChoice } from '../editions/edition';
import { hasBuiltInList } from '../editions/named';
import { withTimeSpent } from '../game/clock';
import { Game } from '../game/game';
import type { Rules } from '../game/rules';
import type { SavedGame } from '../game/saved-game';
import { timeAllowed, type GameData } from '../game/state';
import type { GameView } from '../game/view';
import { describeNews } from '../records/describe';
import { unwrap, wrap } from '../support/boundary';
import { ScrabbleError } from '../support/errors';
import type { Action, SeatAction, Snapshot, Terms } from './hosting';
import { computerChoice } from './turns';

/** Twice the largest named edition's. Each exchange writes the bag out, so this bounds the size of a save. */
const MOST_TILES = 400;
const THINKING_MS = 1000;

export class HostedGame implements Snapshot {
  readonly #data: GameData;
  readonly turn: number;
  readonly isOver: boolean;
  readonly moveCount: number;
  readonly allowedMs: number;
  readonly news: string;

  constructor(game: Game) {
    const { setup, state } = (this.#data = Game[unwrap](game));
    this.turn = state.course.turn;
    this.isOver = state.result !== null;
    this.moveCount = state.moveCount;
    this.allowedMs = this.isOver ? Infinity : timeAllowed(setup, state);
    this.news = describeNews(state, setup.names);
  }

  static start({ edition, rules }: Terms, players: readonly string[]): HostedGame {
    return new HostedGame(new Game({ edition, rules, players, secureShuffle: true, now: () => 0 }));
  }

  static open(save: unknown): HostedGame {
    return new HostedGame(Game.fromJSON(save, { now: () => 0 }));
  }

  save(): SavedGame {
    return Game[wrap](this.#data).toJSON();
  }

  viewFor(seat: number | null, elapsedMs: number): GameView {
    // A loss on time shows every rack, so no view may run ahead to it before it is stored.
    return Game[wrap](this.#data, this.isOver ? 0 : Math.min(elapsedMs, this.allowedMs)).viewFor(seat);
  }

  after(elapsedMs: number, act?: SeatAction): HostedGame {
    const game = Game[wrap](this.#data, elapsedMs);
    if (!act) return new HostedGame(game);
    const { seat, action } = act;
    if ('resign' in action) game.resign({ player: seat });
    else if ('challenge' in action) game.challenge();
    else game.play(action.move as Move);
    return new HostedGame(game);
  }
}

/** What a request asks for, checked and in full. */
export function gameTerms(asked: { edition?: unknown; rules?: unknown }, players: readonly string[]): Terms {
  const edition = editionOf(asked.edition as EditionChoice);
  if (!hasBuiltInList(edition.language))
    throw new ScrabbleError('BAD_INPUT', `This server has no word list for the ${edition.name} edition.`);
  if (edition.allTiles(edition.blanks).length > MOST_TILES)
    throw new ScrabbleError('TOO_LARGE', `A hosted game can have at most ${MOST_TILES} tiles.`);
  return { edition: edition.choice, rules: new Game({ edition, rules: asked.rules as Rules, players }).rules };
}

/** It can take a second, so it belongs in a worker. Null if the computer's time has run out. */
export function computerInGame(save: object, level: string, elapsedMs: number): Action | null {
  const game = Game.fromJSON(withTimeSpent(JSON.stringify(save), elapsedMs));
  try {
    const choice = computerChoice(game, { level: level as Level, timeMs: THINKING_MS });
    return choice === 'challenge' ? { challenge: true } : { move: choice };
  } catch (error) {
    if (game.result) return null;
    throw error;
  }
}
