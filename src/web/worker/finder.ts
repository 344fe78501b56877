// The word finder: the plays in a position that someone is typing.
import { equityOf, evaluatorFor } from '../../analysis/equity/equity';
import { covers, distinct, ideaOf, type ListedMove } from '../../analysis/listing';
import { rankMoves } from '../../analysis/rank-moves';
import { asCandidate } from '../../analysis/equity/given-moves';
import { viewOfSubject } from '../../analysis/subject';
import type { MoverView } from '../../analysis/view';
import type { Board } from '../../board/board';
import { stateOf } from '../../board/board-state';
import { letterOf } from '../../board/cells';
import { parseCGP, type Position } from '../../board/cgp';
import type { Play } from '../../board/move';
import { judge } from '../../board/referee';
import { runThrough } from '../../board/scoring';
import { withoutBrackets } from '../../editions/alphabet';
import { load } from '../../editions/packs';
import type { Text } from '../../messages/message';
import { WORD_TOOLS } from '../../messages/page/word-tools';
import { findPlays } from '../../solver/find-plays';
import { orRefusal, ScrabbleError, textOf } from '../../support/errors';
import { inOrder, requireRack, takeFromRack } from '../../tiles/rack';
import type { Dictionary } from '../../words/dictionary';
import type { Square } from '../parts/squares';
import { dictionaryFor, type ListId } from './lists';

export interface Search {
  cgp: string;
  list: ListId;
  sort: 'score' | 'equity';
  /** Letters that the word must have, in that order. */
  containing: string;
  bingos: boolean;
  through: Square | null;
}

/** The tiles that are neither on the board nor on the mover's rack. */
export interface Unseen {
  tiles: string[];
  inBag: number;
}

export interface SearchResult {
  rows: ListedMove[];
  /** The words on the board that the list lacks. */
  unlisted: { word: string; squares: Square[] }[];
  /** Why the rows may not be what was asked for. */
  note: Text;
  /** Given near the end of a game, when the bag holds no more than a rack. */
  unseen?: Unseen;
}

const MOST_ROWS = 50;
/** Several blanks can make millions of plays, so a filter tries the best 400, then more, but never all. */
const PLAY_LIMITS = [400, 5000, 60_000];

/** The finder does not show the other racks, so they must not be a reason to refuse. */
function readPosition(cgp: string): Position {
  const given = parseCGP(cgp);
  return { ...given, racks: given.racks.map((rack, seat) => (seat === 0 ? rack : '')) };
}

export async function openPosition(cgp: string, list: ListId): Promise<{ position: Position; dictionary: Dictionary }> {
  const position = readPosition(cgp);
  const { edition } = position.board;
  const [dictionary] = await Promise.all([dictionaryFor(edition, list), load(['leaves'], { edition })]);
  return { position, dictionary };
}

function unlistedOn(board: Board, dictionary: Dictionary): SearchResult['unlisted'] {
  const { edition, cells } = stateOf(board);
  const runs = [...cells.keys()].flatMap((square) =>
    (['across', 'down'] as const)
      .map((direction) => (cells[square] ? runThrough(edition, cells, square, direction) : []))
      .filter((run) => run.length > 1 && run[0] === square),
  );
  return runs
    .map((run) => ({
      word: edition.alphabet.write(run.map((square) => letterOf(cells[square]))),
      squares: run.map((square) => ({ row: Math.floor(square / edition.size), column: square % edition.size })),
    }))
    .filter(({ word }) => !dictionary.isValidWord(word));
}

/** Without a view there is no equity. */
function* byScore({ board, racks }: Position, plays: readonly Play[], view: MoverView | null): Iterable<ListedMove> {
  const { edition, cells } = stateOf(board);
  const rack = requireRack(edition, racks[0]);
  for (const play of plays) {
    const { cells: cellsAfter, tiles: used } = judge(edition, cells, play, null);
    const made = { move: play, play, cellsAfter, used };
    yield {
      move: play,
      score: play.score,
      leave: edition.alphabet.namesOf(inOrder(takeFromRack(edition, rack, used))),
      equity: view ? equityOf(asCandidate(evaluatorFor(edition, view.words), view, made)) : undefined,
    };
  }
}

function unseenNearEnd({ edition, unseen, bagSize }: MoverView): Unseen | undefined {
  return bagSize > edition.rackSize ? undefined : { tiles: edition.alphabet.namesOf(inOrder(unseen)), inBag: bagSize };
}

function search(
  position: Position,
  dictionary: Dictionary,
  { sort, bingos, through, ...asked }: Search,
  hasLeaves: boolean,
): Omit<SearchResult, 'unlisted'> {
  const { board, racks } = position;
  const { edition, cells } = stateOf(board);
  const containing = edition.alphabet.fold(asked.containing).trim().toUpperCase();
  const isFiltered = containing !== '' || bingos || through !== null;
  const passes = (play: Play): boolean =>
    withoutBrackets(play.word).includes(containing) &&
    (!through || covers(play, through)) &&
    (!bingos ||
      (play.word.length >= edition.rackSize && judge(edition, cells, play, null).tiles.length === edition.rackSize));
  // A board that is half typed, or is from another game, may have more of a tile than the set. Its plays still score.
  const seen = orRefusal(() => ({ ok: true as const, view: viewOfSubject(position, { dictionary }) }));
  const view = seen.ok && hasLeaves ? seen.view : null;
  const note = view ? '' : WORD_TOOLS.onlyScores({ cause: seen.ok ? WORD_TOOLS.noLeaves : textOf(seen) });
  const unseen = seen.ok ? unseenNearEnd(seen.view) : undefined;

  let rows: ListedMove[] = [];
  for (const limit of PLAY_LIMITS) {
    const ranked = sort === 'equity' && view ? rankMoves(position, { dictionary, limit }) : null;
    const plays = ranked ? [] : findPlays(board, racks[0], { dictionary, limit });
    const passing =
      ranked?.filter(({ move }) => ('word' in move ? passes(move as Play) : !isFiltered)) ??
      byScore(position, plays.filter(passes), view);
    const isOpening = !cells.some(Boolean);
    rows = distinct(passing, MOST_ROWS, (row) => ideaOf(row, isOpening, containing !== ''));
    if (rows.length === MOST_ROWS || (ranked ?? plays).length < limit) return { rows, note, unseen };
  }
  return { rows, unseen, note: [note, WORD_TOOLS.onlyBest({ count: PLAY_LIMITS[PLAY_LIMITS.length - 1] })] };
}

export async function findMoves(asked: Search): Promise<SearchResult> {
  const position = readPosition(asked.cgp);
  const { board, racks } = position;
  const { edition } = board;
  const { blanks } = edition;
  // Plays can be found and scored without leave values, which may not have been kept for use offline.
  const leaves = load(['leaves'], { edition }).then(
    () => true,
    () => false,
  );
  const [dictionary, hasLeaves] = await Promise.all([dictionaryFor(edition, asked.list), leaves]);
  if (racks[0].split('?').length - 1 > blanks)
    throw new ScrabbleError('BAD_INPUT', WORD_TOOLS.tooManyBlanks({ count: blanks }));
  const found = racks[0] === '' ? { rows: [], note: '' } : search(position, dictionary, asked, hasLeaves);
  return { ...found, unlisted: unlistedOn(board, dictionary) };
}
