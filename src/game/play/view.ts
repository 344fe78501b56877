// What one player, or a spectator, may know of a game. Nothing here reads a hidden tile until the game is over.
import { rowsOf, type Grid } from '../../board/cells';
import type { EditionSpec } from '../../editions/spec';
import { frozen, type GameResult, type TurnEvent } from '../events';
import type { Rules } from '../rules/rules';
import { SECOND, turnLimitOf, type StopwatchReading } from './clock';
import { challengeablePlay, eventsUpTo, type Setup, type State } from './state';

/** A game as one player or a spectator sees it, from {@link Game.viewFor}. It is plain JSON, and safe to send. */
export interface GameView {
  /** Whose view it is, or `null` for a spectator's. */
  readonly player: number | null;
  /** That player's tiles. */
  readonly rack: readonly string[] | null;
  /** Everyone's tiles once the game is over, and `null` until then. */
  readonly racks: readonly (readonly string[])[] | null;
  /** What `new Edition()` takes. */
  readonly edition: string | EditionSpec;
  readonly rules: Rules;
  readonly grid: Grid;
  readonly players: readonly { readonly name: string; readonly score: number; readonly tileCount: number }[];
  readonly scores: readonly number[];
  readonly turn: number;
  /** The game's events. Until it is over, each `rack` is empty and an exchange has only its `count`. */
  readonly moves: readonly TurnEvent[];
  readonly bagSize: number;
  /** How many turns in a row have scored nothing. */
  readonly scorelessTurns: number;
  /** How many turns in a row count towards `passesToEnd`. */
  readonly passes: number;
  /** How many exchanges each player has made. */
  readonly exchanges: readonly number[];
  /** Whether the player to move may challenge the last play. */
  readonly canChallenge: boolean;
  /** Each player's seconds, negative in overtime; `null` in a game without clocks. */
  readonly clocks: readonly number[] | null;
  /** Under `daysPerTurn`, while the game goes on: what is left of that. */
  readonly turnSecondsLeft?: number;
  readonly isPaused: boolean;
  readonly result: GameResult | null;
}

export function asSeenByAll(event: TurnEvent): TurnEvent {
  const seen = { ...event, rack: [] };
  return frozen(event.type === 'exchange' ? { ...seen, tiles: [], count: event.tiles.length } : seen);
}

export function viewOfState(setup: Setup, state: State, player: number | null, clock?: StopwatchReading): GameView {
  const { edition, names, rules } = setup;
  const { racks, result } = state;
  const { cells, scores, turn, scorelessTurns, passes, exchanges } = state.publicState;
  const events = eventsUpTo(state);
  return {
    player,
    rack: player === null ? null : edition.alphabet.namesOf(racks[player]),
    racks: result && racks.map((rack) => edition.alphabet.namesOf(rack)),
    edition: edition.choice,
    rules,
    grid: rowsOf(edition, cells),
    players: names.map((name, seat) => ({ name, score: scores[seat], tileCount: racks[seat].length })),
    scores: [...scores],
    turn,
    moves: result ? events : events.map(asSeenByAll),
    bagSize: state.bag.length,
    scorelessTurns,
    passes,
    exchanges: [...exchanges],
    canChallenge: challengeablePlay(setup, state) !== null,
    clocks:
      clock && rules.minutes !== undefined
        ? state.clocks.map((left, seat) => (left - (seat === turn ? clock.spentMs : 0)) / SECOND)
        : null,
    ...(clock && rules.daysPerTurn && !result && { turnSecondsLeft: (turnLimitOf(rules) - clock.spentMs) / SECOND }),
    isPaused: clock?.paused ?? false,
    result,
  };
}
