// The board game, as the worker offers it to the page. Each call takes the saved game, so the worker keeps no state.
import type { Grid } from '../../board/board';
import type { Move } from '../../board/move';
import { suggestMoves } from '../../computer/hint';
import type { Level } from '../../computer/levels';
import type { RackPrivacy } from '../../session/privacy';
import { settingsOf, type TableSettings } from '../../session/seats';
import { hasPersonMoved, playComputer, undoToPerson } from '../../session/turns';
import { editionOf } from '../../editions/edition';
import { EDITION_FILE, parseEdition } from '../../editions/edition-file';
import { hasBuiltInList } from '../../editions/named';
import type { EditionSpec } from '../../editions/spec';
import { readText } from '../../support/text-file';
import { ScrabbleError, type Refusal } from '../../support/errors';
import { Game, type GamePlayer, type LegalMove } from '../../game/game';
import { mostToExchange, type Rules, type RulesName } from '../../game/rules';
import type { GameResult, Turn } from '../../game/turn';
import { load } from '../../editions/packs';
import { describeResult } from '../../records/describe';
import { formatGCG, type FormatGCGOptions } from '../../records/format-gcg';

export interface GameSetup {
  names: string[];
  computers: (Level | null)[];
  /** A name, or a JSON file's bytes. */
  edition: string | Uint8Array;
  rules: RulesName;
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
  history: readonly Turn[];
  result: GameResult | null;
  verdict: string;
  bagSize: number;
  mostToExchange: number;
  canUndo: boolean;
  racks: RackPrivacy;
}

export type GameAction = Move | 'undo' | 'resign' | 'computer';

const THINKING_MS = 1000;

export async function openSaved(save: string): Promise<Game> {
  const game = Game.fromJSON(save);
  await load(['dictionary'], { edition: game.edition });
  return game;
}

const loadComputer = ({ edition }: Game): Promise<void> => load(['vocabulary', 'leaves'], { edition });

function viewOf(game: Game): GameView {
  const { players, turn, history, result } = game;
  const { computers, racks = 'mover' } = settingsOf(game);
  return {
    save: JSON.stringify(game),
    edition: game.edition.choice,
    grid: game.board.grid,
    rules: game.rules,
    players: players.map((player, seat) => ({ ...player, level: computers[seat], unseen: game.unseen(seat) })),
    turn,
    history,
    result,
    verdict: describeResult(
      game,
      players.map(({ name }) => name),
    ),
    bagSize: game.tilesRemaining(),
    mostToExchange: mostToExchange(game.tilesRemaining(), game.rules),
    canUndo: hasPersonMoved(game),
    racks,
  };
}

export async function newGame({ names, computers, edition: choice, rules, racks, seed }: GameSetup): Promise<GameView> {
  const edition = typeof choice === 'string' ? editionOf(choice) : parseEdition(readText(choice, EDITION_FILE));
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
  return viewOf(await openSaved(save));
}

export async function checkMove(save: string, move: Move): Promise<LegalMove | Refusal> {
  return (await openSaved(save)).check(move);
}

export async function act(save: string, action: GameAction): Promise<GameView> {
  const game = await openSaved(save);
  if (action === 'undo') undoToPerson(game);
  else if (action === 'resign') game.resign();
  else if (action !== 'computer') game.play(action);
  else {
    await loadComputer(game);
    playComputer(game, THINKING_MS);
  }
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
