// What one person may see of a game of duplicate. It never has another's slip, or the top of a round that is open.
import { rowsOf, type Grid } from '../../board/cells';
import type { Move, Play } from '../../board/move';
import type { EditionSpec } from '../../editions/spec';
import { cachedBy } from '../../support/cache';
import type { Refusal } from '../../support/errors';
import { SECOND } from '../play/clock';
import { unplayedOn, writeDraw } from './draw';
import type { DuplicateRules } from './rules';
import type { DuplicateSetup } from './setup';
import { playingIn, scoreIn, type ClosedRound, type DuplicateState } from './state';

/** A round waits to be started, runs, is paused, or has run out of time and is still to be closed. */
export type DuplicatePhase = 'waiting' | 'running' | 'paused' | 'time-up' | 'over';

/** One line of a {@link Duplicate}'s standings. */
export interface DuplicateStanding {
  /** An index in `players`. */
  readonly player: number;
  readonly name: string;
  readonly total: number;
  /** The total over the sum of the tops, where 100 is all of it. It is 0 before the first top. */
  readonly percent: number;
  /** The total less the sum of the tops. */
  readonly negative: number;
}

/** What a player handed in, and what it scored without any solo. */
export interface DuplicateSlip {
  readonly move: Move;
  readonly score: number;
  /** Why a play scored 0. */
  readonly refusal?: Refusal;
}

/** A round that has closed. */
export interface DuplicateRound {
  /** As a sheet writes it, such as `RU+ZXTEU`. */
  readonly draw: string;
  readonly rack: readonly string[];
  readonly top: Play;
  /** The player who gained 10 for having the best score alone. */
  readonly solo: number | null;
  /** By player: null for anyone who handed none in. */
  readonly slips: readonly (DuplicateSlip | null)[];
}

/** A game as one player, or a spectator, may see it. It is plain JSON. */
export interface DuplicateView {
  readonly edition: string | EditionSpec;
  readonly rules: DuplicateRules;
  /** The viewer, or null for a spectator. */
  readonly player: number | null;
  readonly isPlaying: boolean;
  readonly round: number;
  readonly phase: DuplicatePhase;
  readonly grid: Grid;
  /** Empty while the round waits or is paused, and so is `draw`. */
  readonly rack: readonly string[];
  readonly draw: string;
  /** The tiles that are not on the board. */
  readonly tilesUnplayed: number;
  /** In seconds, or null with no clock. */
  readonly timeLeft: number | null;
  /** The viewer's own slip in this round. */
  readonly slip: Move | null;
  /** How many have a slip in. */
  readonly answered: number;
  /** Each closed round, with only the viewer's own slip. */
  readonly rounds: readonly (Omit<DuplicateRound, 'slips'> & { readonly slip: DuplicateSlip | null })[];
  readonly sumOfTops: number;
  /** Each also has that player's score in the last round. */
  readonly standings: readonly (DuplicateStanding & { readonly last: number })[];
}

export const sumOfTops = ({ past }: DuplicateState): number => past.reduce((sum, { top }) => sum + top.score, 0);

/** A room asks for these with every slip, and they change only with the rounds. */
const totalsAfter = cachedBy((past: readonly ClosedRound[]): number[] =>
  (past.at(-1)?.slips ?? []).map((_, player) => past.reduce((sum, round) => sum + scoreIn(round, player), 0)),
);

export const totalOf = ({ past }: DuplicateState, player: number): number => totalsAfter(past)[player] ?? 0;

export function standingsIn(state: DuplicateState, names?: readonly string[]): DuplicateStanding[] {
  const tops = sumOfTops(state);
  const standings = playingIn(state).map((player) => {
    const [name, total] = [names?.[player] ?? state.players[player].name, totalOf(state, player)];
    return { player, name, total, percent: tops === 0 ? 0 : (100 * total) / tops, negative: total - tops };
  });
  return standings.sort((a, b) => b.total - a.total);
}

type Shared = Pick<DuplicateView, 'grid' | 'tilesUnplayed' | 'standings'>;
const lastShared = new WeakMap<
  object,
  Pick<DuplicateState, 'players'> & { names?: readonly string[]; parts: Shared }
>();

/** The large parts of a view. A room asks for hundreds in a round, and these are the same in all of them. */
function sharedParts(setup: DuplicateSetup, state: DuplicateState, names?: readonly string[]): Shared {
  const { past, players, cells } = state;
  const kept = lastShared.get(cells);
  if (kept?.players === players && kept.names === names) return kept.parts;
  const last = past.at(-1);
  const parts = {
    grid: rowsOf(setup.edition, cells),
    tilesUnplayed: unplayedOn(setup, cells).length,
    standings: standingsIn(state, names).map((line) => ({ ...line, last: last ? scoreIn(last, line.player) : 0 })),
  };
  lastShared.set(cells, { players, names, parts });
  return parts;
}

export function msLeftIn({ rules }: DuplicateSetup, { spentMs }: DuplicateState): number {
  return rules.secondsPerRound === null ? Infinity : rules.secondsPerRound * SECOND - spentMs;
}

export function phaseOf(setup: DuplicateSetup, state: DuplicateState): DuplicatePhase {
  if (!state.draw) return 'over';
  return msLeftIn(setup, state) < 0 ? 'time-up' : state.phase;
}

export function roundFrom({ edition: { alphabet } }: DuplicateSetup, round: ClosedRound): DuplicateRound {
  const { draw, top, solo, slips } = round;
  return { draw: writeDraw(alphabet, draw), rack: alphabet.namesOf(draw.rack), top, solo, slips };
}

export function viewOf(
  setup: DuplicateSetup,
  state: DuplicateState,
  player: number | null,
  names?: readonly string[],
): DuplicateView {
  const { edition, rules } = setup;
  const phase = phaseOf(setup, state);
  const draw = phase === 'running' || phase === 'time-up' ? state.draw : null;
  const own = <Item>(byPlayer: readonly Item[]): Item | null => (player === null ? null : (byPlayer[player] ?? null));
  return {
    edition: edition.choice,
    rules,
    player,
    isPlaying: own(state.players)?.isPlaying ?? false,
    round: state.past.length + (state.draw ? 1 : 0),
    phase,
    ...sharedParts(setup, state, names),
    rack: draw ? edition.alphabet.namesOf(draw.rack) : [],
    draw: draw ? writeDraw(edition.alphabet, draw) : '',
    timeLeft: rules.secondsPerRound === null ? null : Math.max(0, msLeftIn(setup, state)) / SECOND,
    slip: own(state.slips),
    answered: state.slips.filter(Boolean).length,
    rounds: state.past.map((closed) => {
      const { slips, ...round } = roundFrom(setup, closed);
      return { ...round, slip: own(slips) };
    }),
    sumOfTops: sumOfTops(state),
  };
}
