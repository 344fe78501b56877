// Duplicate. A seat is a player's index, and seat 0 is also the arbiter: someone who plays alone, or a room's host.
import type { Play } from '../../board/move';
import type { MoveInput, PlayInput } from '../../board/move-input';
import { playText } from '../../board/notation';
import { load } from '../../editions/packs';
import { keepsDrawRule, writeDraw } from '../../game/duplicate/draw';
import { Duplicate, type DuplicateOptions } from '../../game/duplicate/duplicate';
import { SOLO } from '../../game/duplicate/rules';
import { readDuplicate } from '../../game/duplicate/saved-duplicate';
import { missedTop, playingIn, waitingIn } from '../../game/duplicate/state';
import { tiedTops } from '../../game/duplicate/tops';
import { msLeftIn, viewOf, type DuplicateView } from '../../game/duplicate/view';
import { DUPLICATE } from '../../messages/duplicate';
import type { Text } from '../../messages/message';
import type { Tiles } from '../../support/arguments';
import { copyAfter, unwrap } from '../../support/boundary';
import { ScrabbleError, textOf } from '../../support/errors';
import type { Kind } from '../kind';
import { settingsOf } from '../seats';
import { duplicateHosting } from './duplicate-hosting';

export const ARBITER = 0;

/** What `create` takes as its rules. Each round waits to be started, so that the last one's result can be read. */
export type DuplicateTerms = Pick<
  DuplicateOptions,
  'secondsPerRound' | 'variant' | 'joker' | 'allowOffensive' | 'sheet'
>;

/** `round` and `draw` are what the sender saw, so that nothing meant for one rack acts on another. */
export type RoundAction = { readonly round: number } & (
  | { readonly move: unknown; readonly draw?: string }
  | { readonly start: true }
  | { readonly pause: true }
  | { readonly close: true; readonly top?: unknown }
  | { readonly changeTop: unknown }
  | { readonly rack: unknown }
);

/** All but `move` and `join` are the arbiter's. */
export type DuplicateAction =
  RoundAction | { readonly join: string } | { readonly remove: number } | { readonly finish: true };

export interface ArbiterView {
  /** The last round's tops, while another can still be chosen. */
  readonly ties: readonly Play[];
  /** The draw that was typed for this round, if one was. */
  readonly typedDraw: string | null;
  readonly keepsDrawRule: boolean;
  readonly isFromSheet: boolean;
  /** Whether the round can close only with a top that the arbiter gives. */
  readonly needsTop: boolean;
  readonly waitingFor: readonly number[];
}

export interface SeatedDuplicateView extends DuplicateView {
  /** Why the viewer's slip scored 0, by round and by key. */
  readonly refusals: readonly (Text | null)[];
  /** Whether the viewer still plays, and missed the top of any round that they were there for. */
  readonly hasMissedTop: boolean;
  readonly arbiter?: ArbiterView;
  /** Only on a shared screen, since it tells every draw. */
  readonly seed?: number;
}

function needsTop(game: Duplicate): boolean {
  const { setup, state } = Duplicate[unwrap](game);
  // The game's own draws always have a play.
  return state.draw !== null && (state.isTyped || !setup.words) && game.tops().length === 0;
}

/** A round closes by itself when its time is up or everyone has answered. */
function closeIfDone(game: Duplicate): void {
  const { phase } = game;
  const { state } = Duplicate[unwrap](game);
  const haveAllAnswered = waitingIn(state).length === 0 && playingIn(state).length > 0;
  const isDone = phase === 'time-up' || (phase === 'running' && haveAllAnswered);
  if (isDone && !needsTop(game)) game.closeRound();
}

function arbiterView(game: Duplicate): ArbiterView {
  const { setup, state } = Duplicate[unwrap](game);
  const { cells, draw, isTyped } = state;
  const last = game.phase === 'waiting' && !setup.sheet ? state.past.at(-1) : undefined;
  const typed = isTyped && !setup.sheet ? draw : null;
  return {
    ties: last ? tiedTops(setup, last.cellsBefore, last.draw.rack) : [],
    typedDraw: typed && writeDraw(setup.edition.alphabet, typed),
    keepsDrawRule: !typed || keepsDrawRule(setup, cells, typed.rack, game.round),
    isFromSheet: setup.sheet !== undefined,
    needsTop: needsTop(game),
    waitingFor: waitingIn(state),
  };
}

function arbitrate(game: Duplicate, action: Exclude<DuplicateAction, { move: unknown } | { join: string }>): void {
  if ('round' in action && action.round !== game.round)
    throw new ScrabbleError('ROUND_CLOSED', DUPLICATE.otherRound({ round: game.round }));
  if ('start' in action) game.startRound();
  else if ('pause' in action) game.pause();
  else if ('close' in action) game.closeRound({ top: action.top as PlayInput });
  else if ('changeTop' in action) game.changeTop(action.changeTop as PlayInput);
  else if ('rack' in action) game.setRack(action.rack as Tiles);
  else if ('remove' in action) game.removePlayer(action.remove);
  else game.finish();
}

export const duplicateKind: Kind<Duplicate, DuplicateAction, SeatedDuplicateView> = {
  name: 'duplicate',
  hosting: duplicateHosting,

  outline(text) {
    const { edition, rules, seed, players, rounds, result } = Duplicate.fromJSON(text, { dictionary: null });
    const save = readDuplicate(text);
    return {
      players: players.map(({ name }) => name),
      edition: edition.choice,
      rules,
      seed,
      settings: settingsOf(save),
      list: save.dictionary,
      scores: players.map(({ total }) => total),
      turn: 0,
      moveCount: rounds.length,
      isOver: result !== null,
    };
  },
  load: ({ edition }) => load(['vocabulary'], { edition }),
  create: ({ players, edition, rules, seed, settings: meta }, dictionary) =>
    new Duplicate({ ...rules, autoStart: false, players, edition, seed, dictionary, meta }),
  open: (save, dictionary) => Duplicate.fromJSON(save, { dictionary }),
  save: (game) => game.toJSON(),
  copyAfter(game, elapsedMs) {
    const copy = game[copyAfter](elapsedMs);
    if (copy.phase === 'time-up') closeIfDone(copy);
    return copy;
  },

  status(game) {
    const { setup, state } = Duplicate[unwrap](game);
    const { players, phase, result } = game;
    const waiting = phase === 'running' ? waitingIn(state) : [];
    return {
      names: players.map(({ name }) => name),
      computers: players.map(() => null),
      toAct: result || waiting.length > 0 ? waiting : [ARBITER],
      isOver: result !== null,
      scores: players.map(({ total }) => total),
      result: result && { winners: result.winners, reason: 'finished' },
      isPaused: phase === 'paused',
      playing: playingIn(state),
      moveCount: state.past.length,
      allowedMs: phase === 'running' ? msLeftIn(setup, state) : Infinity,
      undoable: [],
    };
  },
  view(game, viewer, names) {
    const { setup, state } = Duplicate[unwrap](game);
    const seat = viewer === 'shared' ? ARBITER : viewer;
    const view = viewOf(setup, state, seat, names);
    return {
      ...view,
      refusals: view.rounds.map(({ slip }) => (slip?.refusal ? textOf(slip.refusal) : null)),
      hasMissedTop: seat !== null && view.isPlaying && state.past.some((round) => missedTop(round, seat)),
      ...(seat === ARBITER && { arbiter: arbiterView(game) }),
      ...(viewer === 'shared' && { seed: game.seed }),
    };
  },
  news(game, names) {
    const { past } = Duplicate[unwrap](game).state;
    const { phase, result } = game;
    const last = phase === 'waiting' || result ? past.at(-1) : undefined;
    return [
      last ? [DUPLICATE.top({ round: past.length, move: playText(last.top), score: last.top.score })] : [],
      last && last.solo !== null ? [DUPLICATE.solo({ name: names[last.solo], points: SOLO.points })] : [],
      result ? [DUPLICATE.over({ total: result.sumOfTops })] : [],
    ].flat();
  },

  isAnyTime: () => true,
  act(game, seat, action) {
    if ('move' in action) game.submit(seat, action.move as MoveInput, { round: action.round, draw: action.draw });
    else if ('join' in action) game.addPlayer(action.join);
    else if (seat === ARBITER) arbitrate(game, action);
    else throw new ScrabbleError('BAD_INPUT', DUPLICATE.onlyArbiter);
    closeIfDone(game);
  },
};
