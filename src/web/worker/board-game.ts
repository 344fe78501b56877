// The board game, as the worker offers it to the page. Each call takes the saved game, so the worker keeps no state.
import { boardWith } from '../../board/board';
import type { LegalPlay } from '../../board/board-state';
import { cellsOf } from '../../board/cells';
import type { Move, Placement } from '../../board/move';
import { hintsFor, type Hint } from '../../computer/hint';
import type { Level } from '../../computer/levels';
import { editionOf } from '../../editions/edition';
import { load } from '../../editions/packs';
import type { EditionSpec } from '../../editions/spec';
import { overtimeOf, SECOND } from '../../game/play/clock';
import { Game, type LegalMove } from '../../game/play/game';
import { resolveRules, type Rules, type RulesName } from '../../game/rules/rules';
import { openSave } from '../../game/play/saved-game';
import type { TurnEvent } from '../../game/events';
import type { GameView } from '../../game/play/view';
import { describeNews } from '../../records/describe';
import { formatGCG, type FormatGCGOptions } from '../../records/format-gcg';
import { recordShowing } from '../../records/from-game';
import { shownInRecord, type RackPrivacy } from '../../session/privacy';
import { botName, settingsOf, toldApart, type GameSettings } from '../../session/seats';
import { hasPersonMoved, playComputer, undoToPerson } from '../../session/turns';
import { unwrap } from '../../support/boundary';
import type { Refusal } from '../../support/errors';
import type { Dictionary } from '../../words/dictionary';
import { wordSetOf } from '../../words/dictionary-option';
import { openPosition } from './finder';
import { dictionaryFor, listIn, type ListId } from './lists';

export interface ChosenTerms {
  edition: string | EditionSpec;
  list: ListId;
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

/** A save's own list, or else the one that is named. */
async function dictionaryOfSave(text: string, list?: ListId): Promise<Dictionary> {
  const { save, setup } = openSave(text);
  return dictionaryFor(setup.edition, list ?? listIn(save.dictionary));
}

export async function openSaved(save: string): Promise<Game> {
  return Game.fromJSON(save, { dictionary: await dictionaryOfSave(save) });
}

/** The same save, to go on with another list. */
export async function withList(save: string, list: ListId): Promise<string> {
  return JSON.stringify(Game.fromJSON(save, { dictionary: await dictionaryOfSave(save, list) }));
}

const loadComputer = ({ edition }: Game | Dictionary): Promise<void> => load(['vocabulary', 'leaves'], { edition });

function viewOf(game: Game): LocalGame {
  const view = game.viewFor(null);
  const { setup, state } = Game[unwrap](game);
  const { computers, racks = 'mover' } = settingsOf(game);
  const names = toldApart(setup.names);
  const isRunning = view.clocks && !view.isPaused && !view.result;
  return {
    save: JSON.stringify(game),
    view: { ...view, players: view.players.map((player, seat) => ({ ...player, name: names[seat] })) },
    racks: game.players.map(({ rack }) => rack),
    events: game.events,
    levels: computers,
    privacy: racks,
    news: describeNews({ setup, state }, names),
    allowedMs: isRunning ? view.clocks[view.turn] * SECOND + overtimeOf(view.rules) : null,
    canUndo: hasPersonMoved(game),
  };
}

export async function newGame({ names, computers, racks, seed, ...chosen }: GameSetup): Promise<LocalGame> {
  const edition = editionOf(chosen.edition);
  const rules = { ...resolveRules(edition, chosen.rules), ...chosen.club };
  const dictionary = await dictionaryFor(edition, chosen.list);
  const meta = { computers, racks } satisfies GameSettings;
  return viewOf(new Game({ edition, dictionary, players: names, rules, seed, meta }));
}

/** A game from the finder's position, in which the strong computer has the other seats. */
export async function gameFrom(cgp: string, list: ListId): Promise<LocalGame> {
  const { position, dictionary } = await openPosition(cgp, list);
  const computers = position.racks.map((_, seat) => (seat === 0 ? null : 'strong'));
  const players = toldApart(computers.map((level) => (level ? botName(level) : 'Player')));
  return viewOf(Game.fromPosition(position, { dictionary, players, meta: { computers } satisfies GameSettings }));
}

/** Scores a play in a hosted game before it is sent. The server has the last word, so it can do without the list. */
export async function checkInView(view: GameView, list: ListId, placement: Placement): Promise<LegalPlay | Refusal> {
  const edition = editionOf(view.edition);
  const dictionary = view.rules.challenge ? null : await dictionaryFor(edition, list).catch(() => null);
  const words = dictionary && wordSetOf(dictionary);
  return boardWith({ edition, cells: cellsOf(edition, view.grid), words }).check(placement, {
    rack: view.rack ?? [],
  });
}

export async function openGame(save: string): Promise<LocalGame> {
  return act(save, 'look at the clock');
}

export async function checkMove(save: string, move: Move): Promise<LegalMove | Refusal> {
  return (await openSaved(save)).check(move);
}

export async function act(save: string, action: GameAction): Promise<LocalGame> {
  // Waiting for a download is not thinking, so the game's clock starts afterwards.
  const dictionary = await dictionaryOfSave(save);
  if (action === 'computer') await loadComputer(dictionary);
  const game = Game.fromJSON(save, { dictionary });
  if (action === 'undo') undoToPerson(game);
  else if (action === 'computer') playComputer(game, THINKING_MS);
  else if (action === 'challenge' || action === 'pause' || action === 'resume') game[action]();
  else if (action === 'look at the clock') return viewOf(game);
  else if ('resign' in action) game.resign({ player: action.resign });
  else game.play(action);
  return viewOf(game);
}

export async function hint(save: string): Promise<Hint> {
  const game = await openSaved(save);
  await loadComputer(game);
  return hintsFor(game, 1)[0];
}

export async function exportGame(save: string, options: FormatGCGOptions): Promise<string> {
  const game = await openSaved(save);
  const { computers, racks: privacy = 'mover' } = settingsOf(game);
  const shown = shownInRecord({ privacy, computers, turn: game.turn, isOver: game.result !== null });
  return formatGCG(recordShowing(game, shown), options);
}
