// The board game.
import type { Move } from '../../board/move';
import { shouldChallenge } from '../../computer/challenges';
import { chooseMoveAsync } from '../../computer/choose-move';
import { LEVELS, type Level } from '../../computer/levels';
import { load } from '../../editions/packs';
import { isTimed } from '../../game/play/clock';
import { Game } from '../../game/play/game';
import { openSave } from '../../game/play/saved-game';
import { statesUpTo, timeAllowed, type PlayerStep } from '../../game/play/state';
import type { GameView } from '../../game/play/view';
import { MOST_PLAYERS, resolveRules, type Rules } from '../../game/rules/rules';
import { NEWS, RUNNER } from '../../messages/news';
import { eventText } from '../../records/describe';
import { requireUnfinished } from '../../support/arguments';
import { copyAfter, unwrap } from '../../support/boundary';
import { ScrabbleError } from '../../support/errors';
import { gameNews } from '../game-news';
import { hostedEdition } from '../hosted-edition';
import type { Kind } from '../kind';
import type { RackPrivacy } from '../privacy';
import { settingsOf } from '../seats';

/** The game checks the move, which is anything that its `play` takes. */
export type GameAction =
  | { readonly move: unknown }
  | { readonly challenge: true; readonly words?: readonly string[] }
  | { readonly resign: true }
  | { readonly pause: boolean };

/** For a shared screen it has every rack and exchange, and says which of them the screen must hide. */
export type SharedGameView = GameView & { readonly privacy?: RackPrivacy };

export const gameKind: Kind<Game, GameAction, SharedGameView> = {
  name: 'game',
  hosting: {
    mostSeats: MOST_PLAYERS,
    levels: LEVELS,
    terms(asked) {
      const edition = hostedEdition(asked.edition);
      const rules = resolveRules(edition, asked.rules as Rules);
      // A clock waits until everyone is there, and a limit of days must not.
      if (rules.minutes && rules.daysPerTurn) throw new ScrabbleError('BAD_INPUT', RUNNER.clockOrDays);
      return { edition: edition.choice, rules };
    },
  },

  outline(text) {
    const { save, setup, state } = openSave(text);
    return {
      players: setup.names,
      edition: setup.edition.choice,
      rules: setup.rules,
      settings: settingsOf(save),
      list: save.dictionary,
      scores: state.publicState.scores,
      turn: state.publicState.turn,
      moveCount: state.moveCount,
      isOver: state.result !== null,
    };
  },
  loadComputer: ({ edition }) => load(['vocabulary', 'leaves'], { edition }),
  create: ({ settings: meta, ...options }, dictionary) =>
    new Game({ ...options, meta, dictionary: dictionary ?? undefined }),
  open: (save, dictionary) => Game.fromJSON(save, { dictionary: dictionary ?? undefined }),
  save: (game) => game.toJSON(),
  copyAfter: (game, elapsedMs) => game[copyAfter](elapsedMs),

  status(game) {
    const { setup, state, spentMs } = Game[unwrap](game);
    const { turn, isPaused, result } = game;
    return {
      names: setup.names,
      computers: settingsOf(game).computers,
      toAct: result ? [] : [turn],
      isOver: result !== null,
      scores: state.publicState.scores,
      result,
      isPaused,
      moveCount: state.moveCount,
      allowedMs: result || isPaused ? Infinity : timeAllowed(setup, state) - spentMs,
      undoable: statesUpTo(state).flatMap(({ step }) => step?.player ?? []),
    };
  },
  view(game, viewer, names) {
    if (viewer !== 'shared') return game.viewFor(viewer);
    const view = game.viewFor(null);
    return {
      ...view,
      players: view.players.map((player, seat) => ({ ...player, name: names[seat] })),
      racks: game.players.map(({ rack }) => rack),
      moves: game.events,
      privacy: settingsOf(game).racks ?? 'mover',
    };
  },
  news: (game, names) => gameNews(Game[unwrap](game), names),

  isAnyTime: (action) => !('move' in action || 'challenge' in action),
  act(game, seat, action) {
    if ('move' in action) game.play(action.move as Move);
    else if ('challenge' in action) game.challenge(action);
    else if ('resign' in action) game.resign({ player: seat });
    else {
      if (!isTimed(game.rules)) throw new ScrabbleError('BAD_INPUT', RUNNER.noClock);
      requireUnfinished(game);
      game[action.pause ? 'pause' : 'resume']();
    }
  },
  undo(game, names) {
    const { kind, player } = Game[unwrap](game).state.step as PlayerStep;
    const turn = game.undo();
    const name = names[player];
    if (kind === 'challenge') return NEWS.tookBackChallenge({ name });
    if (kind === 'timeout') return NEWS.tookBackLossOnTime({ name });
    return NEWS.tookBackMove({ name, move: eventText(turn, true) });
  },
  async choose(game, turn) {
    const { allowOffensive, timeMs = turn.timeMs } = settingsOf(game);
    const options = { level: turn.level as Level, seed: Game[unwrap](game).setup.seed, allowOffensive, timeMs };
    return shouldChallenge(game, options)
      ? { challenge: true }
      : { move: await chooseMoveAsync(game, { ...options, threads: turn.threads }) };
  },
};
