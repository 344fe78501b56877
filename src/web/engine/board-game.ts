// The board game, as the worker offers it to the page. Each call takes the saved game, so the worker keeps no state.
import { Board, type LegalPlay } from '../../board/board';
import { cellsOf } from '../../board/cells';
import type { Move, Placement } from '../../board/move';
import { suggestMoves } from '../../computer/hint';
import type { Level } from '../../computer/levels';
import type { RackPrivacy } from '../../session/privacy';
import { settingsOf, type TableSettings } from '../../session/seats';
import { hasPersonMoved, playComputer, undoToPerson } from '../../session/turns';
import { editionOf, type Edition } from '../../editions/edition';
import { EDITION_FILE, parseEdition } from '../../editions/edition-file';
import { hasBuiltInList } from '../../editions/named';
import type { EditionSpec } from '../../editions/spec';
import { unwrap, wrap } from '../../support/boundary';
import { readText } from '../../support/text-file';
import { ScrabbleError, type Refusal } from '../../support/errors';
import { Game, type LegalMove } from '../../game/game';
import { overtimeOf, SECOND } from '../../game/clock';
import { resolveRules, type Rules, type RulesName } from '../../game/rules';
import type { TurnEvent } from '../../game/turn';
import type { GameView } from '../../game/view';
import { load } from '../../editions/packs';
import { describeNews } from '../../records/describe';
import { formatGCG, type FormatGCGOptions } from '../../records/format-gcg';
import { builtInWords } from '../../words/word-set';

export interface ChosenTerms {
  /** A name, or a JSON file's bytes. */
  edition: string | Uint8Array;
  rules: RulesName;
  club: Partial<Rules>;
}

export interface GameSetup extends ChosenTerms {
  names: string[];
  computers: (Level | null)[];
  racks: RackPrivacy;
  seed?: number;
}

export interface LocalGame {
  /** The saved game's text. */
  save: string;
  /** A spectator's. The screen adds as much of `racks` and `events` as the people at it may see. */
  view: GameView;
  racks: string[][];
  events: readonly TurnEvent[];
  levels: (Level | null)[];
  privacy: RackPrivacy;
  news: string;
  /** How much longer the mover can take without losing; null unless a clock is running. */
  allowedMs: number | null;
  canUndo: boolean;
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

function viewOf(game: Game): LocalGame {
  const view = game.viewFor(null);
  const { setup, state } = Game[unwrap](game);
  const { computers, racks = 'mover' } = settingsOf(game);
  const isRunning = view.clocks && !view.isPaused && !view.result;
  return {
    save: JSON.stringify(game),
    view,
    racks: game.players.map(({ rack }) => rack),
    events: game.events,
    levels: computers,
    privacy: racks,
    news: describeNews(state, setup.names),
    allowedMs: isRunning ? view.clocks[view.turn] * SECOND + overtimeOf(view.rules) : null,
    canUndo: hasPersonMoved(game),
  };
}

export function editionFrom(choice: string | Uint8Array): Edition {
  return typeof choice === 'string' ? editionOf(choice) : parseEdition(readText(choice, EDITION_FILE));
}

export function termsOf(chosen: ChosenTerms): { edition: string | EditionSpec; rules: Rules } {
  const edition = editionFrom(chosen.edition);
  if (!hasBuiltInList(edition.language)) {
    throw new ScrabbleError(
      'BAD_INPUT',
      'No built-in word list has these letters. Play this edition in the terminal, with your own list.',
    );
  }
  return { edition: edition.choice, rules: { ...resolveRules(edition, chosen.rules), ...chosen.club } };
}

export async function newGame({ names, computers, racks, seed, ...chosen }: GameSetup): Promise<LocalGame> {
  const terms = termsOf(chosen);
  await load(['dictionary'], terms);
  return viewOf(new Game({ ...terms, players: names, seed, meta: { computers, racks } satisfies TableSettings }));
}

/** Scores a play in a hosted game before it is sent. The server has the last word. */
export async function checkInView(
  { grid, rack, rules, ...view }: GameView,
  placement: Placement,
): Promise<LegalPlay | Refusal> {
  const edition = editionOf(view.edition);
  if (!rules.challenge) await load(['dictionary'], { edition });
  const board = Board[wrap]({
    edition,
    cells: cellsOf(edition, grid),
    words: rules.challenge ? null : builtInWords(edition),
  });
  return board.check(placement, { rack: rack ?? [] });
}

export async function openGame(save: string): Promise<LocalGame> {
  return act(save, 'look at the clock');
}

export async function checkMove(save: string, move: Move): Promise<LegalMove | Refusal> {
  return (await openSaved(save)).check(move);
}

export async function act(save: string, action: GameAction): Promise<LocalGame> {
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
