// The page's games, of every kind. They live here, and the page names each by its save.
import { boardWith } from '../../board/board';
import type { LegalPlay } from '../../board/board-state';
import { cellsOf } from '../../board/cells';
import type { Move, Placement } from '../../board/move';
import { hintFor } from '../../chain/choose-word';
import { hintsFor, type Hint } from '../../computer/hint';
import { editionOf } from '../../editions/edition';
import { hasBuiltInList } from '../../editions/named';
import { Game } from '../../game/play/game';
import type { GameView } from '../../game/play/view';
import type { Scorekeeper } from '../../game/scorekeeper/scorekeeper';
import { say } from '../../messages/message';
import { SESSION } from '../../messages/session';
import { formatGCG, type FormatGCGOptions } from '../../records/format-gcg';
import { recordShowing } from '../../records/from-game';
import type { KindName, NewGame, Outline } from '../../session/kind';
import { othersMayAllow, type SeatedChain } from '../../session/kinds/chain';
import { gameKind } from '../../session/kinds/game';
import { checkMoveToEnter, doubtAbout, type MoveToEnter } from '../../session/kinds/scores';
import { KeptGames, type Mirror } from '../../session/mirror';
import { shownInRecord } from '../../session/privacy';
import { kindOf, KINDS } from '../../session/saves';
import { botName, settingsOf, toldApart } from '../../session/seats';
import { snapshotOf, type Snapshot } from '../../session/snapshot';
import { listIn } from '../../session/word-lists';
import { ScrabbleError, type Refusal } from '../../support/errors';
import { SAVED_GAME } from '../../support/saved-file';
import { readText } from '../../support/text-file';
import { wordSetOf } from '../../words/dictionary-option';
import { openPosition } from './finder';
import { dictionaryFor, type ListId } from './lists';
import { outlineRecord, type RecordOutline } from './records';

/** `list` takes the place of the save's own. */
async function open(save: string, list?: ListId): Promise<Snapshot> {
  const kind = kindOf(save);
  const outline = kind.outline(save);
  const [dictionary] = await Promise.all([
    outline.list && dictionaryFor(editionOf(outline.edition), list ?? listIn(outline.list)),
    kind.load?.(outline),
  ]);
  return snapshotOf(kind, kind.open(save, dictionary));
}

const games = new KeptGames(open, 'shared');

/** A copy of a game, for a question about it. */
export async function copyOf<Live>(save: string): Promise<Live> {
  return (await games.get(save)).copy?.() as Live;
}

/** Resolves to its save. */
async function create(name: KindName, game: NewGame, list: ListId = ''): Promise<string> {
  const kind = KINDS[name];
  const edition = game.edition && editionOf(game.edition);
  // Scores can be kept in a language that has no list.
  const needsList = edition && (name !== 'scores' || list !== '' || hasBuiltInList(edition.language));
  const [dictionary] = await Promise.all([needsList ? dictionaryFor(edition, list) : null, kind.load?.(game)]);
  return JSON.stringify(kind.save(kind.create(game, dictionary)));
}

export const GAME_CALLS = {
  create,
  open: async (save: string, list?: ListId): Promise<Mirror> => games.keep(await open(save, list)),
  after: games.after.bind(games),
  undone: games.undone.bind(games),
  think: games.think.bind(games),
  outline: (save: string): Outline => kindOf(save).outline(save),
  outlineRecord,
  /** Null for each save that cannot be opened. */
  outlines: (saves: { isRecord: boolean; save: string }[]): (Outline | RecordOutline | null)[] =>
    saves.map(({ isRecord, save }) => {
      try {
        return isRecord ? outlineRecord(save) : kindOf(save).outline(save);
      } catch {
        return null;
      }
    }),
  /** A new game with a save's players and terms. */
  createAgain: (save: string): Promise<string> => create(kindOf(save).name, kindOf(save).outline(save)),

  /** Refuses a file that the page could not open, but for a word list that is still to be added. */
  readSavedGame(bytes: Uint8Array): { kind: KindName; save: string } {
    const text = readText(bytes, SAVED_GAME);
    if (/^\s*[#>]/.test(text)) throw new ScrabbleError('BAD_FILE', SESSION.isRecord);
    kindOf(text).outline(text);
    return { kind: kindOf(text).name, save: JSON.stringify(JSON.parse(text)) };
  },

  /** The save of a game from the finder's position, in which the strong computer has the other seats. */
  async gameFrom(cgp: string, list: ListId): Promise<string> {
    const { position, dictionary } = await openPosition(cgp, list);
    const computers = position.racks.map((_, seat) => (seat === 0 ? null : 'strong'));
    const players = toldApart(computers.map((level) => (level ? botName(level) : say(SESSION.player))));
    return JSON.stringify(Game.fromPosition(position, { dictionary, players, meta: { computers } }));
  },

  checkMove: async (save: string, move: Move) => (await copyOf<Game>(save)).check(move),
  checkEntry: async (save: string, move: MoveToEnter) => checkMoveToEnter(await copyOf(save), move),
  doubtLeftovers: async (save: string, leftovers: string[]) => doubtAbout(await copyOf(save), leftovers),
  mayAllow: async (save: string, word: string) => othersMayAllow(await copyOf(save), word),
  chainHint: async (save: string) => hintFor((await copyOf<SeatedChain>(save)).chain),
  exportScores: async (save: string) => formatGCG(await copyOf<Scorekeeper>(save)),

  /** Scores a play in a hosted game before it is sent. The server has the last word, so it can do without the list. */
  async checkInView(view: GameView, list: ListId, placement: Placement): Promise<LegalPlay | Refusal> {
    const edition = editionOf(view.edition);
    const dictionary = view.rules.challenge ? null : await dictionaryFor(edition, list).catch(() => null);
    const board = boardWith({
      edition,
      cells: cellsOf(edition, view.grid),
      words: dictionary && wordSetOf(dictionary),
    });
    return board.check(placement, { rack: view.rack ?? [] });
  },

  async hint(save: string): Promise<Hint> {
    const game = await copyOf<Game>(save);
    await gameKind.loadComputer?.(game);
    return hintsFor(game, 1)[0];
  },

  async exportGame(save: string, options: FormatGCGOptions): Promise<string> {
    const game = await copyOf<Game>(save);
    const { computers, racks: privacy = 'mover' } = settingsOf(game);
    const shown = shownInRecord({ privacy, computers, turn: game.turn, isOver: game.result !== null });
    return formatGCG(recordShowing(game, shown), options);
  },
};
