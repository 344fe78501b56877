// A game with its hidden tiles, as functions from one state to the next. No state is changed, so undo is a step back.
import type { Cells } from '../board/cells';
import type { Move } from '../board/move';
import { judge } from '../board/referee';
import type { Tile } from '../editions/alphabet';
import type { Edition } from '../editions/edition';
import { requireUnfinished } from '../support/arguments';
import { ScrabbleError } from '../support/errors';
import { createRandom, mixedIn } from '../support/random';
import { leaders } from '../support/standings';
import { takeFromRack, type Rack } from '../tiles/rack';
import type { WordSet } from '../words/word-set';
import { advance, startCourse, type Course } from './course';
import { hasStalled, leftoverPoints, mostToExchange, type Rules } from './rules';
import type { GameResult, Turn, TurnAction } from './turn';

/** All that is fixed when a game starts. */
export interface Setup {
  readonly edition: Edition;
  readonly names: readonly string[];
  readonly rules: Rules;
  readonly seed: number;
  /** Every tile, in the order of drawing. */
  readonly tiles: readonly Tile[];
  /** How many of the first tiles the caller chose. Exchanged tiles never go in among them. */
  readonly chosenTiles: number;
}

export interface State {
  readonly previous: State | null;
  readonly moveCount: number;
  /** What the last move added to the history: its own turn, then any settlements. */
  readonly turns: readonly Turn[];
  readonly course: Course;
  readonly racks: readonly Rack[];
  readonly bag: readonly Tile[];
  readonly tilesDrawn: number;
  readonly result: GameResult | null;
}

export function firstState({ edition, names, tiles }: Setup): State {
  const { rackSize } = edition;
  const dealt = names.length * rackSize;
  return {
    previous: null,
    moveCount: 0,
    turns: [],
    course: startCourse(edition, names.length),
    racks: names.map((_, seat) => tiles.slice(seat * rackSize, (seat + 1) * rackSize)),
    bag: tiles.slice(dealt),
    tilesDrawn: dealt,
    result: null,
  };
}

/** The state after each move so far, oldest first. */
export function statesUpTo(latest: State): State[] {
  const states = [];
  for (let state = latest; state.previous; state = state.previous) states.push(state);
  return states.reverse();
}

/** The tiles that a player cannot see: those in the bag and on the other racks. */
export function unseenBy({ bag, racks }: State, player: number): Tile[] {
  return bag.concat(...racks.filter((_, seat) => seat !== player));
}

/** Turns and results are handed to callers as they are. */
function deepFreeze<Value extends object>(value: Value): Value {
  for (const part of Array.isArray(value) ? value : Object.values(value))
    if (typeof part === 'object' && part !== null) deepFreeze(part);
  return Object.freeze(value);
}

/** Adds a turn to the history, and follows it. */
function withTurn(
  { edition }: Setup,
  state: State,
  player: number,
  action: TurnAction,
  score: number,
  cells?: Cells,
): State {
  const rack = edition.alphabet.namesOf(state.racks[player]);
  const turn = deepFreeze({ player, rack, score, total: state.course.scores[player] + score, ...action });
  return { ...state, turns: [...state.turns, turn], course: advance(state.course, turn, cells) };
}

function beginMove(state: State): State {
  requireUnfinished(state);
  return { ...state, previous: state, moveCount: state.moveCount + 1, turns: [] };
}

/** Takes tiles off a rack and draws as many. */
function replaceTiles({ edition }: Setup, state: State, player: number, tiles: readonly Tile[]): State {
  const kept = takeFromRack(edition, state.racks[player], tiles);
  const drawn = state.bag.slice(0, edition.rackSize - kept.length);
  const racks = state.racks.with(player, kept.concat(drawn));
  return { ...state, racks, bag: state.bag.slice(drawn.length), tilesDrawn: state.tilesDrawn + drawn.length };
}

function exchange(setup: Setup, state: State, player: number, text: string): State {
  const { alphabet } = setup.edition;
  const tiles = alphabet.require(text, 'The tiles to exchange');
  const turned = withTurn(setup, state, player, { type: 'exchange', tiles: alphabet.namesOf(tiles) }, 0);
  const drawn = replaceTiles(setup, turned, player, tiles);
  if (tiles.length > mostToExchange(state.bag.length, setup.rules)) {
    const needed = Math.max(setup.rules.minBagToExchange, tiles.length);
    throw new ScrabbleError(
      'BAG_TOO_SMALL',
      `An exchange needs ${needed} tiles in the bag, and it has ${state.bag.length}.`,
    );
  }
  const stillChosen = Math.max(0, setup.chosenTiles - drawn.tilesDrawn);
  return { ...drawn, bag: mixedIn(drawn.bag, tiles, createRandom(setup.seed, state.moveCount), stillChosen) };
}

function finish(state: State, reason: GameResult['reason'], isInTheRunning?: (seat: number) => boolean): State {
  return { ...state, result: deepFreeze({ winners: leaders(state.course.scores, isInTheRunning), reason }) };
}

/** Counts the leftover tiles and ends the game. `playerOut` is null if it stalled. */
function settle(setup: Setup, state: State, playerOut: number | null): State {
  const { edition, rules } = setup;
  const { racks } = state;
  const changes = leftoverPoints(
    racks.map((rack) => edition.pointsOn(rack)),
    playerOut,
    rules,
  );
  const seats = [...racks.keys()].sort((a, b) => Number(b === playerOut) - Number(a === playerOut));
  const settled = seats.reduce((before, seat) => {
    const tiles = edition.alphabet.namesOf(seat === playerOut ? racks.flat() : racks[seat]);
    return changes[seat] === null ? before : withTurn(setup, before, seat, { type: 'settle', tiles }, changes[seat]);
  }, state);
  return finish(settled, playerOut === null ? 'stalled' : 'went-out');
}

function makeMove(setup: Setup, state: State, player: number, move: Move, allowed: WordSet | null): State {
  if ('pass' in move) return withTurn(setup, state, player, { type: 'pass' }, 0);
  if ('exchange' in move) return exchange(setup, state, player, move.exchange);
  const { play, words, cells, tiles } = judge(setup.edition, state.course.cells, move, allowed, state.racks[player]);
  return replaceTiles(
    setup,
    withTurn(setup, state, player, { type: 'play', play, words }, play.score, cells),
    player,
    tiles,
  );
}

/** The state after a well-formed move. It throws if the move is illegal. */
export function afterMove(setup: Setup, before: State, move: Move, allowed: WordSet | null): State {
  const player = before.course.turn;
  const state = makeMove(setup, beginMove(before), player, move, allowed);
  if (state.racks[player].length === 0) return settle(setup, state, player);
  return hasStalled(state.course, setup.rules) ? settle(setup, state, null) : state;
}

export function afterResigning(setup: Setup, before: State): State {
  const player = before.course.turn;
  return finish(
    withTurn(setup, beginMove(before), player, { type: 'resign' }, 0),
    'resigned',
    (seat) => seat !== player,
  );
}
