// A game with its hidden tiles, as functions from one state to the next. No state is changed, so undo is a step back.
import type { Move, Placement } from '../../board/move';
import { judge } from '../../board/referee';
import type { Tile } from '../../editions/alphabet';
import type { Edition } from '../../editions/edition';
import { GAME } from '../../messages/game-rules';
import { requireUnfinished } from '../../support/arguments';
import { quote, ScrabbleError } from '../../support/errors';
import { createRandom, mixedIn, secureRandom } from '../../support/random';
import { leaders } from '../../support/standings';
import { takeFromRack, type Rack } from '../../tiles/rack';
import type { WordSet } from '../../words/word-set';
import { frozen, playEvent, type GameResult, type TurnEvent } from '../events';
import {
  afterChallenging,
  afterCountingLeftovers,
  nothingToChallenge,
  withEvent,
  withEvents,
  type Consequence,
} from '../rules/consequences';
import type { Start } from '../rules/position';
import { advance, startingState, type PublicState } from '../rules/public-state';
import { endsByPasses, hasStalled, requireExchange, type Rules } from '../rules/rules';
import { incrementOf, overtimeCost, overtimeOf, startingTime, turnLimitOf } from './clock';

/** All that is fixed when a game starts. */
export interface Setup {
  readonly edition: Edition;
  readonly names: readonly string[];
  readonly rules: Rules;
  readonly seed: number;
  /** Whether the caller gave no seed. The shuffles then ignore `seed`, which serves only the computers. */
  readonly secureShuffle: boolean;
  /** The position, with its racks dealt, of a game that did not begin on an empty board. */
  readonly start?: Start;
  /** Every tile that is not in `start`, in the order of drawing. */
  readonly tiles: readonly Tile[];
  /** How many of the first tiles the caller chose. Tiles that go back never go in among them. */
  readonly chosenTiles: number;
}

/** What a player did to bring a state about, and the milliseconds that the mover had used by then. */
export type PlayerStep = { readonly player: number; readonly spent: number } & (
  { readonly kind: 'move' | 'resign' | 'timeout' } | ({ readonly kind: 'challenge' } & ChallengedWords)
);

export interface ChallengedWords {
  /** Those that the dictionary lacks. */
  readonly words: readonly string[];
  /** How many were challenged, good or bad. */
  readonly wordCount: number;
}

export interface State {
  readonly previous: State | null;
  readonly moveCount: number;
  readonly step: PlayerStep | null;
  /** What that step led to: its own turn, if it is one, and then any consequences. */
  readonly events: readonly TurnEvent[];
  readonly publicState: PublicState;
  readonly racks: readonly Rack[];
  readonly bag: readonly Tile[];
  readonly tilesDrawn: number;
  /** The milliseconds that each player had left when this turn began. */
  readonly clocks: readonly number[];
  readonly result: GameResult | null;
}

/** A game as inner code sees it. */
export interface GameData {
  readonly setup: Setup;
  readonly state: State;
  readonly words: WordSet;
}

// V8 recompiles all that reads a state when it meets one with a new hidden class, which a spread copy may have, or one
// of its arrays comes from an optimized `map`. So states are given one shape, and their first arrays come from `Array.from`.
function inUsualShape(state: State): State {
  const { previous, moveCount, step, events, publicState, racks, bag, tilesDrawn, clocks, result } = state;
  return { previous, moveCount, step, events, publicState, racks, bag, tilesDrawn, clocks, result };
}

export function firstState({ edition, names, tiles, rules, start }: Setup): State {
  const { rackSize } = edition;
  const dealt = start ? 0 : names.length * rackSize;
  return {
    previous: null,
    moveCount: 0,
    step: null,
    events: [],
    publicState: startingState(edition, names.length, start),
    racks: start?.racks ?? Array.from(names, (_, seat) => tiles.slice(seat * rackSize, (seat + 1) * rackSize)),
    bag: tiles.slice(dealt),
    tilesDrawn: dealt,
    clocks: Array.from(names, () => startingTime(rules)),
    result: null,
  };
}

/** The state after each step so far, oldest first. */
export function statesUpTo(latest: State): State[] {
  const states = [];
  for (let state = latest; state.previous; state = state.previous) states.push(state);
  return states.reverse();
}

export function eventsUpTo(latest: State): TurnEvent[] {
  return statesUpTo(latest).flatMap(({ events }) => events);
}

/** The tiles that a player cannot see: those in the bag and on the other racks. */
export function unseenBy({ bag, racks }: State, player: number): Tile[] {
  return bag.concat(...racks.filter((_, seat) => seat !== player));
}

/** The play that the mover may challenge. */
export function challengeablePlay(
  { rules }: Setup,
  { events: [last], result }: State,
): (TurnEvent & { type: 'play' }) | null {
  return rules.challenge && !result && last?.type === 'play' ? last : null;
}

/** The player who has laid their last tile, if any. */
export function playerOutIn({ racks }: Pick<State, 'racks'>): number | null {
  const seat = racks.findIndex(({ length }) => length === 0);
  return seat === -1 ? null : seat;
}

/** Whether the last play ends the game, by going out or by scoring nothing, once it is accepted or stands a challenge. */
export function awaitsAcceptance(
  { rules }: Pick<Setup, 'rules'>,
  state: Pick<State, 'result' | 'racks' | 'publicState'>,
): boolean {
  return !state.result && (playerOutIn(state) !== null || hasStalled(state.publicState, rules));
}

/** The clocks, with the mover's time deducted and `increment` added. */
function clocksAfter({ clocks, publicState: { turn } }: State, step: PlayerStep, increment: number): number[] {
  return clocks.with(turn, clocks[turn] - step.spent + increment);
}

/** Starts the next state. */
function begin(before: State, step: PlayerStep, increment = 0): State {
  requireUnfinished(before);
  const clocks = clocksAfter(before, step, increment);
  return { ...before, previous: before, moveCount: before.moveCount + 1, step, events: [], clocks };
}

/** Takes tiles off a rack and draws as many. */
function replaceTiles(
  { edition }: Setup,
  state: State,
  player: number,
  tiles: readonly Tile[],
): Pick<State, 'racks' | 'bag' | 'tilesDrawn'> {
  const kept = takeFromRack(edition, state.racks[player], tiles);
  const drawn = state.bag.slice(0, edition.rackSize - kept.length);
  const racks = state.racks.with(player, kept.concat(drawn));
  return { racks, bag: state.bag.slice(drawn.length), tilesDrawn: state.tilesDrawn + drawn.length };
}

function returnToBag({ seed, secureShuffle, chosenTiles }: Setup, state: State, tiles: readonly Tile[]): State {
  const stillChosen = Math.max(0, chosenTiles - state.tilesDrawn);
  const random = secureShuffle ? secureRandom : createRandom(seed, state.moveCount);
  return { ...state, bag: mixedIn(state.bag, tiles, random, stillChosen) };
}

function exchange(setup: Setup, state: State, player: number, text: string): State {
  const { alphabet } = setup.edition;
  const tiles = alphabet.require(text, 'The tiles to exchange');
  const action = { type: 'exchange', tiles: alphabet.namesOf(tiles) } as const;
  const turned = withEvent(setup.edition, state, { player, score: 0, action });
  const drawn = { ...turned, ...replaceTiles(setup, turned, player, tiles) };
  requireExchange(tiles.length, state.bag.length, setup.rules, state.publicState.exchanges[player]);
  return inUsualShape(returnToBag(setup, drawn, tiles));
}

/** Charges for overtime, and names the winners. */
function finish(setup: Setup, before: State, ending: Omit<GameResult, 'winners'>, loser?: number): State {
  const penalties = before.clocks
    .map((left, player): Consequence => ({ player, score: -overtimeCost(left), action: { type: 'penalty' } }))
    .filter(({ score }) => score < 0);
  const state = withEvents(setup.edition, before, penalties);
  const winners = leaders(state.publicState.scores, (seat) => seat !== loser);
  return inUsualShape({ ...state, result: frozen({ winners, ...ending }) });
}

/** Counts the leftover tiles and ends the game, if someone is out or it has stalled. */
function settleIfOver(setup: Setup, state: State): State {
  const playerOut = playerOutIn(state);
  if (playerOut === null && !hasStalled(state.publicState, setup.rules)) return state;
  const { edition, rules } = setup;
  const settled = withEvents(edition, state, afterCountingLeftovers(edition, rules, state.racks, playerOut));
  if (playerOut !== null) return finish(setup, settled, { reason: 'went-out' });
  const { passes } = state.publicState;
  return finish(setup, settled, { reason: 'stalled', ...(endsByPasses(passes, rules) && { passes }) });
}

/** Most moves are plays, so this builds its state in one go. Copying a state by spreading it is slow. */
function afterPlay(
  setup: Setup,
  before: State,
  step: PlayerStep,
  placement: Placement,
  allowed: WordSet | null,
): State {
  const { edition, rules } = setup;
  const { player } = step;
  const rack = before.racks[player];
  const { play, words, cells, tiles } = judge(edition, before.publicState.cells, placement, allowed, rack);
  const total = before.publicState.scores[player] + play.score;
  const event = playEvent(player, edition.alphabet.namesOf(rack), total, play, words);
  const { racks, bag, tilesDrawn } = replaceTiles(setup, before, player, tiles);
  return {
    previous: before,
    moveCount: before.moveCount + 1,
    step,
    events: [event],
    publicState: advance(before.publicState, event, cells),
    racks,
    bag,
    tilesDrawn,
    clocks: clocksAfter(before, step, incrementOf(rules)),
    result: null,
  };
}

/** The state after a well-formed move. It throws if the move is illegal. */
export function afterMove(setup: Setup, before: State, move: Move, allowed: WordSet | null, spent: number): State {
  const { edition, names, rules } = setup;
  const player = before.publicState.turn;
  const step: PlayerStep = { kind: 'move', player, spent };
  const begun = (): State => begin(before, step, incrementOf(rules));
  requireUnfinished(before);
  if ('pass' in move)
    return settleIfOver(
      setup,
      inUsualShape(withEvent(edition, begun(), { player, score: 0, action: { type: 'pass' } })),
    );
  if (awaitsAcceptance(setup, before)) {
    const playerOut = playerOutIn(before);
    const text = playerOut === null ? GAME.lastPlayStalls : GAME.lastPlayGoesOut({ name: quote(names[playerOut]) });
    throw new ScrabbleError('BAD_INPUT', text);
  }
  if ('exchange' in move) return settleIfOver(setup, exchange(setup, begun(), player, move.exchange));
  if (rules.challenge) return afterPlay(setup, before, step, move, null);
  return settleIfOver(setup, afterPlay(setup, before, step, move, allowed));
}

/**
 * A pass that accepts the last play. The game ended with that play, so the clock must not move: the pass is charged
 * exactly the increment that it earns.
 */
export function afterAccepting(setup: Setup, before: State): State {
  return afterMove(setup, before, { pass: true }, null, incrementOf(setup.rules));
}

/** The state after the mover challenges the last play. */
export function afterChallenge(setup: Setup, before: State, challenged: ChallengedWords, spent: number): State {
  let state = begin(before, { kind: 'challenge', player: before.publicState.turn, spent, ...challenged });
  const play = challengeablePlay(setup, before);
  if (!play || !before.previous) throw nothingToChallenge();
  const { words, wordCount } = challenged;
  const challenge = { isUpheld: words.length > 0, wordCount, endsGame: awaitsAcceptance(setup, before) };
  if (challenge.isUpheld) {
    const { racks, bag } = before.previous;
    state = returnToBag(setup, { ...state, racks }, bag.slice(0, bag.length - before.bag.length));
  }
  const consequences = afterChallenging(before.publicState, setup.rules, challenge);
  return settleIfOver(setup, withEvents(setup.edition, state, consequences));
}

/** Ends the game against the player of a `resign` or a `timeout`. */
function afterLosing(setup: Setup, before: State, step: PlayerStep): State {
  const { player } = step;
  const onTime = step.kind === 'timeout' && ({ onTime: true } as const);
  const action = { type: 'resign', ...onTime } as const;
  const state = withEvent(setup.edition, begin(before, step), { player, score: 0, action });
  return finish(setup, state, { reason: 'resigned', ...onTime }, player);
}

export function afterResigning(setup: Setup, before: State, player: number, spent: number): State {
  return afterLosing(setup, before, { kind: 'resign', player, spent });
}

/** The most milliseconds that the mover can spend on this turn without losing. */
export function timeAllowed({ rules }: Setup, { clocks, publicState }: State): number {
  return Math.min(clocks[publicState.turn] + overtimeOf(rules), turnLimitOf(rules));
}

export function afterTimeout(setup: Setup, before: State): State {
  const player = before.publicState.turn;
  return afterLosing(setup, before, { kind: 'timeout', player, spent: timeAllowed(setup, before) });
}
