// The rules of a game, as functions from one state to the next. No state is ever changed, so undo is a step back.
import { requireUnfinished } from '../support/arguments';
import type { Cells } from '../board/cells';
import { SQUARES } from '../board/layout';
import type { Move } from '../board/move';
import { judge } from '../board/referee';
import { ScrabbleError } from '../support/errors';
import { Rack } from '../tiles/rack';
import { createRandom, mixedIn } from '../support/random';
import { leaders } from '../support/standings';
import { RACK_SIZE } from '../tiles/tile-set';
import type { Dictionary } from '../words/dictionary';
import { leftoverPoints, mostToExchange, type Rules } from './rules';
import type { GameResult, Turn, TurnAction } from './turn';

/** All that is fixed when a game starts. */
export interface Setup {
  readonly names: readonly string[];
  readonly rules: Rules;
  readonly seed: number;
  /** Every tile, in the order of drawing. */
  readonly tiles: readonly string[];
  /** How many of the first tiles the caller chose. Exchanged tiles never go in among them. */
  readonly chosenTiles: number;
}

export interface State {
  readonly previous: State | null;
  readonly moveCount: number;
  /** What the last move added to the history: its own turn, then any settlements. */
  readonly turns: readonly Turn[];
  readonly cells: Cells;
  readonly racks: readonly Rack[];
  readonly bag: readonly string[];
  readonly tilesDrawn: number;
  readonly scores: readonly number[];
  readonly turn: number;
  readonly scorelessTurns: number;
  readonly result: GameResult | null;
}

export function firstState({ names, tiles }: Setup): State {
  const dealt = names.length * RACK_SIZE;
  return {
    previous: null,
    moveCount: 0,
    turns: [],
    cells: new Uint8Array(SQUARES),
    racks: names.map((_, seat) => new Rack(tiles.slice(seat * RACK_SIZE, (seat + 1) * RACK_SIZE))),
    bag: tiles.slice(dealt),
    tilesDrawn: dealt,
    scores: names.map(() => 0),
    turn: 0,
    scorelessTurns: 0,
    result: null,
  };
}

/** The state after each move so far, oldest first. */
export function statesUpTo(latest: State): State[] {
  const states = [];
  for (let state = latest; state.previous; state = state.previous) states.push(state);
  return states.reverse();
}

function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** Adds a turn to the history and its points to the score. */
function record(state: State, player: number, action: TurnAction, score: number): State {
  const total = state.scores[player] + score;
  const turn = deepFreeze({ player, rack: state.racks[player].tiles, score, total, ...action });
  return { ...state, turns: [...state.turns, turn], scores: state.scores.with(player, total) };
}

function beginMove(state: State): State {
  requireUnfinished(state);
  return { ...state, previous: state, moveCount: state.moveCount + 1, turns: [] };
}

/** Takes tiles off the mover's rack and draws as many. */
function replaceTiles(state: State, tiles: readonly string[]): State {
  const kept = state.racks[state.turn].without(tiles);
  const drawn = state.bag.slice(0, kept.space);
  const racks = state.racks.with(state.turn, kept.with(drawn));
  return { ...state, racks, bag: state.bag.slice(drawn.length), tilesDrawn: state.tilesDrawn + drawn.length };
}

function exchange(state: State, setup: Setup, tiles: readonly string[]): State {
  const drawn = replaceTiles(record(state, state.turn, { type: 'exchange', tiles }, 0), tiles);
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
  return { ...state, result: deepFreeze({ winners: leaders(state.scores, isInTheRunning), reason }) };
}

/** Counts the leftover tiles and ends the game. `playerOut` is null if it stalled. */
function settle(state: State, playerOut: number | null, rules: Rules): State {
  const { racks } = state;
  const changes = leftoverPoints(
    racks.map(({ value }) => value),
    playerOut,
    rules,
  );
  const seats = [...racks.keys()].sort((a, b) => Number(b === playerOut) - Number(a === playerOut));
  const settled = seats.reduce((before, seat) => {
    const tiles = seat === playerOut ? racks.flatMap((rack) => rack.tiles) : racks[seat].tiles;
    return changes[seat] === null ? before : record(before, seat, { type: 'settle', tiles }, changes[seat]);
  }, state);
  return finish(settled, playerOut === null ? 'stalled' : 'went-out');
}

function endTurn(state: State, { names, rules }: Setup): State {
  const scorelessTurns = state.turns[0].score === 0 ? state.scorelessTurns + 1 : 0;
  const next = { ...state, scorelessTurns, turn: (state.turn + 1) % names.length };
  if (state.racks[state.turn].tiles.length === 0) return settle(next, state.turn, rules);
  return scorelessTurns >= rules.stalledRounds * names.length ? settle(next, null, rules) : next;
}

/** The state after a well-formed move. It throws if the move is illegal. */
export function afterMove(before: State, move: Move, setup: Setup, dictionary: Dictionary | null): State {
  const state = beginMove(before);
  if ('pass' in move) return endTurn(record(state, state.turn, { type: 'pass' }, 0), setup);
  if ('exchange' in move) return endTurn(exchange(state, setup, [...move.exchange]), setup);

  const { play, words, cells, tiles } = judge(state.cells, move, dictionary, state.racks[state.turn]);
  const scored = record({ ...state, cells }, state.turn, { type: 'play', play, words }, play.score);
  return endTurn(replaceTiles(scored, tiles), setup);
}

export function afterResigning(before: State): State {
  const state = record(beginMove(before), before.turn, { type: 'resign' }, 0);
  return finish(state, 'resigned', (seat) => seat !== before.turn);
}
