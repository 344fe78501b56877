// The board game, as the worker offers it to the page. Each call takes the saved game, so the worker keeps no state.
import type { Grid } from '../../board/board';
import type { Move, Play } from '../../board/move';
import { suggestMoves } from '../../computer/hint';
import type { Level } from '../../computer/levels';
import type { RackPrivacy } from '../../session/privacy';
import { settingsOf, type TableSettings } from '../../session/seats';
import { hasPersonMoved, playComputer, undoToPerson } from '../../session/turns';
import { editionOf, type Edition } from '../../editions/edition';
import { EDITION_FILE, parseEdition } from '../../editions/edition-file';
import { hasBuiltInList } from '../../editions/named';
import type { EditionSpec } from '../../editions/spec';
import { unwrap } from '../../support/boundary';
import { readText } from '../../support/text-file';
import { ScrabbleError, type Refusal } from '../../support/errors';
import { Game, type GamePlayer, type LegalMove } from '../../game/game';
import { overtimeOf, SECOND } from '../../game/clock';
import { standingPlay } from '../../game/live';
import { mostToExchange, resolveRules, type Rules, type RulesName } from '../../game/rules';
import type { GameResult, TurnEvent } from '../../game/turn';
import { load } from '../../editions/packs';
import { describeResult, describeStep } from '../../records/describe';
import { formatGCG, type FormatGCGOptions } from '../../records/format-gcg';

export interface GameSetup {
  names: string[];
  computers: (Level | null)[];
  /** A name, or a JSON file's bytes. */
  edition: string | Uint8Array;
  rules: RulesName;
  club: Partial<Rules>;
  racks: RackPrivacy;
  seed?: number;
}

export interface GameView {
  /** The saved game's text. */
  save: string;
  edition: string | EditionSpec;
  grid: Grid;
  rules: Rules;
  players: (GamePlayer & { level: Level | null; unseen: Record<string, number> })[];
  turn: number;
  events: readonly TurnEvent[];
  lastPlay?: Play;
  /** What has just happened. */
  news: string;
  canChallenge: boolean;
  /** Whether a play that went out waits to be accepted. */
  isGoingOut: boolean;
  isPaused: boolean;
  /** Each player's time, and how much longer the mover can take without losing. */
  clocks: { seconds: number[]; allowedMs: number; isRunning: boolean } | null;
  result: GameResult | null;
  verdict: string;
  bagSize: number;
  mostToExchange: number;
  canUndo: boolean;
  racks: RackPrivacy;
}

export type GameAction =
  Move | { resign: number } | 'undo' | 'challenge' | 'pause' | 'resume' | 'look at the clock' | 'computer';

const THINKING_MS = 1000;

export async function openSaved(save: string): Promise<Game> {
  const game = Game.fromJSON(save);
  await load(['dictionary'], { edition: game.edition });
  return game;
}

const loadComputer = ({ edition }: Game): Promise<void> => load(['vocabulary', 'leaves'], { edition });

/** A challenge stays in the news beside the move that the challenger then makes. */
function recentNews(game: Game, names: readonly string[]): string {
  const { state } = Game[unwrap](game);
  const earlier = state.previous?.step?.kind === 'challenge' && state.previous.step.player === state.step?.player;
  return [...(earlier && state.previous ? [state.previous] : []), state]
    .map((each) => describeStep(each, names))
    .join(' ');
}

function viewOf(game: Game): GameView {
  const { players, turn, events, result, rules, isPaused } = game;
  const names = players.map(({ name }) => name);
  const seconds = players.map((_, seat) => game.timeLeft(seat));
  const allowedMs = seconds[turn] * SECOND + overtimeOf(rules);
  const { computers, racks = 'mover' } = settingsOf(game);
  return {
    save: JSON.stringify(game),
    edition: game.edition.choice,
    grid: game.board.grid,
    rules,
    players: players.map((player, seat) => ({ ...player, level: computers[seat], unseen: game.unseen(seat) })),
    turn,
    events,
    lastPlay: standingPlay(game),
    news: recentNews(game, names),
    canChallenge: game.canChallenge,
    isGoingOut: !result && players.some(({ rack }) => rack.length === 0),
    isPaused: isPaused && !result,
    clocks: rules.minutes === undefined ? null : { seconds, allowedMs, isRunning: !isPaused && !result },
    result,
    verdict: describeResult(game, names),
    bagSize: game.tilesRemaining(),
    mostToExchange: mostToExchange(game.tilesRemaining(), game.rules),
    canUndo: hasPersonMoved(game),
    racks,
  };
}

export function editionFrom(choice: string | Uint8Array): Edition {
  return typeof choice === 'string' ? editionOf(choice) : parseEdition(readText(choice, EDITION_FILE));
}

export async function newGame({ names, computers, racks, seed, ...chosen }: GameSetup): Promise<GameView> {
  const edition = editionFrom(chosen.edition);
  const rules = { ...resolveRules(edition, chosen.rules), ...chosen.club };
  if (!hasBuiltInList(edition.language)) {
    throw new ScrabbleError(
      'BAD_INPUT',
      'No built-in word list has these letters. Play this edition in the terminal, with your own list.',
    );
  }
  await load(['dictionary'], { edition });
  return viewOf(new Game({ edition, players: names, rules, seed, meta: { computers, racks } satisfies TableSettings }));
}

export async function openGame(save: string): Promise<GameView> {
  return act(save, 'look at the clock');
}

export async function checkMove(save: string, move: Move): Promise<LegalMove | Refusal> {
  return (await openSaved(save)).check(move);
}

export async function act(save: string, action: GameAction): Promise<GameView> {
  // Waiting for a download is not thinking, so the game that is played on is opened afterwards.
  const first = await openSaved(save);
  if (action === 'computer') await loadComputer(first);
  const game = first.rules.minutes === undefined ? first : Game.fromJSON(save);
  if (action === 'undo') undoToPerson(game);
  else if (action === 'computer') playComputer(game, THINKING_MS);
  else if (action === 'challenge' || action === 'pause' || action === 'resume') game[action]();
  else if (action === 'look at the clock') return viewOf(game);
  else if ('resign' in action) game.resign({ player: action.resign });
  else game.play(action);
  return viewOf(game);
}

export async function hint(save: string): Promise<Move> {
  const game = await openSaved(save);
  await loadComputer(game);
  return suggestMoves(game, 1)[0];
}

export async function exportGame(save: string, options: FormatGCGOptions): Promise<string> {
  return formatGCG(await openSaved(save), options);
}
