// A game of duplicate as plain data, and what each step makes of it. No step changes the state that it is given.
import { BLANK_BIT, emptyCells, letterOf, type Cells } from '../../board/cells';
import type { Placement, Play } from '../../board/move';
import { BLANK } from '../../editions/alphabet';
import { orRefusal } from '../../support/errors';
import { inOrder, subtractTiles, type Rack } from '../../tiles/rack';
import { canGoOn, drawFor, givenDraw, readDraw, unplayedOn, type Draw, type StatedDraw } from './draw';
import { SOLO } from './rules';
import type { DuplicateSetup } from './setup';
import { judgeBeside, mark, type MarkedSlip, type Slip } from './slips';
import { ruleOn } from './tops';

export interface Entrant {
  readonly name: string;
  /** False for someone who was removed, or for a host who only runs the game. Their number stays theirs. */
  readonly isPlaying: boolean;
}

/** What the players made of a round. Each list is by player, and is shorter if some joined later. */
export interface Marks {
  readonly slips: readonly (MarkedSlip | null)[];
  readonly solo: number | null;
}

export interface ClosedRound extends Marks {
  readonly cellsBefore: Cells;
  readonly draw: Draw;
  readonly top: Play;
  readonly leftovers: Rack;
}

export interface DuplicateState {
  readonly players: readonly Entrant[];
  readonly cells: Cells;
  readonly past: readonly ClosedRound[];
  /** Null once the game is over. */
  readonly draw: Draw | null;
  /** Whether an arbiter gave that draw. */
  readonly isTyped: boolean;
  readonly slips: readonly (Slip | null)[];
  readonly phase: 'waiting' | 'running' | 'paused';
  /** The time that this round has taken, if there is a clock. */
  readonly spentMs: number;
}

export const leftoversIn = ({ past }: DuplicateState): Rack => past.at(-1)?.leftovers ?? [];

export const playingIn = ({ players }: DuplicateState): number[] =>
  [...players.keys()].filter((player) => players[player].isPlaying);

export const waitingIn = (state: DuplicateState): number[] => playingIn(state).filter((player) => !state.slips[player]);

export const scoreIn = ({ slips, solo }: Marks, player: number): number =>
  (slips[player]?.score ?? 0) + (solo === player ? SOLO.points : 0);

/** A round that closed before they joined is none of theirs. */
export const tookPartIn = ({ slips }: ClosedRound, player: number): boolean => player < slips.length;

export const missedTop = (round: ClosedRound, player: number): boolean =>
  tookPartIn(round, player) && (round.slips[player]?.score ?? 0) < round.top.score;

/** Before the first draw. */
export function emptyState({ edition }: DuplicateSetup, players: readonly Entrant[]): DuplicateState {
  const cells = emptyCells(edition);
  return { players, cells, past: [], draw: null, isTyped: false, slips: [], phase: 'waiting', spentMs: 0 };
}

export function withDraw(setup: DuplicateSetup, state: DuplicateState, stated: StatedDraw): DuplicateState {
  const draw = givenDraw(setup, state.cells, leftoversIn(state), stated);
  return { ...state, draw, isTyped: true, slips: [], spentMs: 0 };
}

/** Begins the next round, or ends the game. */
export function withNextDraw(setup: DuplicateSetup, state: DuplicateState): DuplicateState {
  const { sheet, rules } = setup;
  const { cells, past } = state;
  const next: DuplicateState = { ...state, phase: rules.autoStart ? 'running' : 'waiting' };
  if (!sheet) return { ...next, draw: drawFor(setup, cells, leftoversIn(state), past.length + 1) };
  if (past.length >= sheet.length || !canGoOn(setup, cells)) return next;
  return withDraw(setup, next, readDraw(setup.edition.alphabet, sheet[past.length].draw));
}

/** Real tiles that were drawn for `earlier` still stand after a change of top that leaves the same ones on the rack. */
export function withTypedDrawOf(setup: DuplicateSetup, earlier: DuplicateState, next: DuplicateState): DuplicateState {
  const { draw, isTyped } = earlier;
  const [before, after] = [earlier, next].map((state) => inOrder(leftoversIn(state)).join());
  if (!draw || !isTyped || !next.draw || before !== after) return next;
  // In joker, the new top may have taken one of them from the bag.
  const kept = orRefusal(() => withDraw(setup, next, draw));
  return 'ok' in kept ? next : kept;
}

export function marksFor(setup: DuplicateSetup, state: DuplicateState, { rack }: Draw, top: Placement): Marks {
  const isWord = judgeBeside(setup, state.cells, rack, top);
  const slips = state.players.map((_, player) => {
    const slip = state.slips[player];
    return slip ? mark(setup, state.cells, rack, slip, isWord) : null;
  });
  const best = Math.max(1, ...slips.map((slip) => slip?.score ?? 0));
  const finders = [...slips.keys()].filter((player) => slips[player]?.score === best);
  const isSolo = finders.length === 1 && playingIn(state).length >= SOLO.fewestPlayers;
  return { slips, solo: isSolo ? finders[0] : null };
}

/** In joker, a blank that was just laid gives way to its real letter if the bag has one, and goes back to the rack. */
function withJokerBack(setup: DuplicateSetup, before: Cells, cells: Cells, leftovers: Rack): [Cells, Rack] {
  const square = cells.findIndex((cell, at) => (cell & BLANK_BIT) !== 0 && before[at] === 0);
  if (!setup.rules.joker || square === -1) return [cells, leftovers];
  const bag = subtractTiles(unplayedOn(setup, cells), leftovers).left;
  if (!bag.includes(letterOf(cells[square]))) return [cells, leftovers];
  return [cells.with(square, cells[square] & ~BLANK_BIT), [...leftovers, BLANK]];
}

/** Lays the top, and leaves the next draw to the caller. */
export function withTop(
  setup: DuplicateSetup,
  state: DuplicateState,
  draw: Draw,
  top: Placement,
  { slips, solo }: Marks,
): DuplicateState {
  const { play, tiles, cells: laid } = ruleOn(setup, state.cells, draw.rack, top);
  const [cells, leftovers] = withJokerBack(setup, state.cells, laid, subtractTiles(draw.rack, tiles).left);
  const round = { cellsBefore: state.cells, draw, top: play, leftovers, slips, solo };
  return { ...emptyState(setup, state.players), cells, past: [...state.past, round] };
}
