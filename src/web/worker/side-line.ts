// A side line: a game that is played on from an analysed position. Each position is plain data that the page keeps, so
// going back needs no work here. A rack is dealt only when its turn comes, so that it can suit the reply to be tried.
import type { Candidate } from '../../analysis/equity/candidates';
import { evaluatorFor } from '../../analysis/equity/equity';
import { candidatesNamed } from '../../analysis/equity/given-moves';
import { afterMove, simStateFor } from '../../analysis/simulation/sim-state';
import { withOpponentHolding } from '../../analysis/subject';
import { startingAt, viewAt, type MoverView } from '../../analysis/view';
import type { LegalPlay } from '../../board/board-state';
import { rowsOf, type Grid } from '../../board/cells';
import type { Move, Placement } from '../../board/move';
import { judge } from '../../board/referee';
import { countsFrom } from '../../game/rules/public-state';
import type { Tile } from '../../editions/alphabet';
import { editionOf } from '../../editions/edition';
import { load } from '../../editions/packs';
import type { EditionSpec } from '../../editions/spec';
import { SIDE_LINE } from '../../messages/page/analysis-board';
import { TILES } from '../../messages/tiles';
import { ScrabbleError } from '../../support/errors';
import { secureRandom, shuffled } from '../../support/random';
import { inOrder, requireRack, subtractTiles, type Rack } from '../../tiles/rack';
import { wordsFor } from '../../words/dictionary-option';
import { typedTiles } from '../../words/look-up';
import { typedMove } from '../app/language/typed-move';
import { dictionaryFor, type ListId } from './lists';

/** The rack of a player who is not to move. */
interface HiddenRack {
  /** Left from that player's last move in the side line. */
  readonly kept: Rack;
  /** The rack to deal, unless it is at odds with what the person says or chooses. */
  readonly expected: Rack;
  /** Whether `expected` comes from the record, and not from a random draw. */
  readonly isRecorded: boolean;
}

/** Seats are numbered from the player to move. */
export interface LinePosition {
  readonly edition: string | EditionSpec;
  readonly list: ListId;
  readonly view: Omit<MoverView, 'edition' | 'words'>;
  readonly others: readonly HiddenRack[];
  readonly grid: Grid;
  readonly rack: readonly string[];
  /** The part of the rack that was dealt at random. */
  readonly dealt: readonly string[];
  /** The move that led here, unless the side line starts here. */
  readonly move?: Move;
  readonly isOver: boolean;
}

function positionOf({ edition, words: _words, ...view }: MoverView, list: ListId, others: HiddenRack[]): LinePosition {
  const [grid, rack] = [rowsOf(edition, view.cells), edition.alphabet.namesOf(view.rack)];
  return { edition: edition.choice, list, view, others, grid, rack, dealt: [], isOver: false };
}

export function firstPosition(view: MoverView, list: ListId, recorded: readonly Rack[] = []): LinePosition {
  const others = view.rackSizes.slice(1).map((_, at) => ({ kept: [], expected: recorded[at] ?? [], isRecorded: true }));
  return positionOf(view, list, others);
}

export async function viewIn(position: LinePosition): Promise<MoverView> {
  const edition = editionOf(position.edition);
  const [dictionary] = await Promise.all([dictionaryFor(edition, position.list), load(['leaves'], { edition })]);
  return { ...position.view, edition, words: wordsFor(edition, dictionary) };
}

/** It throws if the move is illegal. */
const candidateFor = (view: MoverView, move: Move | string): Candidate =>
  candidatesNamed(evaluatorFor(view.edition, view.words), view, [move])[0];

/** A move, or its notation, as the analysis will list it. It rejects if the move is illegal. */
export async function checkCandidate(position: LinePosition, move: Move | string): Promise<Move> {
  const view = await viewIn(position);
  return candidateFor(view, typedMove(view.edition, move)).move;
}

/** The words and the score of tiles that are being laid. It rejects if they are no legal play. */
export async function checkPlay(position: LinePosition, placement: Placement): Promise<LegalPlay> {
  const { edition, cells, words: allowed, rack } = await viewIn(position);
  const { play, words } = judge(edition, cells, placement, allowed, rack);
  return { ok: true, play, words };
}

/** Typed tiles in their usual form. It rejects unless the next player could hold them. */
export async function checkHolds(position: LinePosition, typed: string): Promise<string> {
  const view = await viewIn(position);
  const { alphabet } = view.edition;
  return alphabet.write(withOpponentHolding(view, alphabet.fold(typedTiles(typed))).opponentHolds ?? []);
}

/** The fewest tiles that include both. */
const union = (first: Rack, second: Rack): Tile[] => [...first, ...subtractTiles(first, second).missing];

interface Deal {
  /** The other players' racks. */
  racks: Rack[];
  bag: Tile[];
  /** The next player's tiles that did not come by chance. */
  known: Rack;
}

/** Deals the unseen tiles. The next player gets `holds`, and those that a `reply` needs. */
function deal(
  { edition, unseen, rackSizes }: MoverView,
  others: readonly HiddenRack[],
  holds: Rack,
  reply: Rack,
): Deal {
  const racks = others.map(({ kept }) => kept);
  const fits = (seat: number, rack: Rack): boolean =>
    rack.length <= rackSizes[seat + 1] && subtractTiles(unseen, racks.with(seat, rack).flat()).missing.length === 0;
  racks[0] = union(racks[0], holds);
  if (!fits(0, racks[0]))
    throw new ScrabbleError('BAD_INPUT', SIDE_LINE.cannotHold({ tiles: edition.alphabet.write(holds) }));
  racks[0] = union(racks[0], reply);
  if (!fits(0, racks[0])) throw new ScrabbleError('NOT_IN_RACK', SIDE_LINE.cannotReply);
  let [known] = racks;
  for (const [seat, { expected, isRecorded }] of others.entries()) {
    const rack = union(racks[seat], expected);
    if (fits(seat, rack)) racks[seat] = rack;
    if (seat === 0 && isRecorded) [known] = racks;
  }
  const bag = shuffled(subtractTiles(unseen, racks.flat()).left, secureRandom);
  const full = racks.map((rack, seat) => [...rack, ...bag.splice(0, rackSizes[seat + 1] - rack.length)]);
  const isDeduced = full[0].length === unseen.length;
  return { racks: full, bag, known: isDeduced ? full[0] : known };
}

function tilesFor({ edition, cells }: MoverView, first: Move, reply?: Move): Rack {
  if (!reply || 'pass' in reply) return [];
  if ('exchange' in reply) return edition.alphabet.require(reply.exchange, TILES.toExchange);
  return judge(edition, 'word' in first ? judge(edition, cells, first, null).cells : cells, reply, null).tiles;
}

async function after(position: LinePosition, move: Move, holds: string, reply?: Move): Promise<LinePosition> {
  const view = await viewIn(position);
  const { edition, words, rules } = view;
  const candidate = candidateFor(view, move);
  const needed = tilesFor(view, candidate.move, reply);
  const { racks, bag, known } = deal(view, position.others, requireRack(edition, holds), needed);
  const state = afterMove(simStateFor(view, [view.rack, ...racks], bag), candidate, secureRandom);
  const [moverRack, rack] = state.racks;
  const { cells, isOver } = state;
  const [scores, rackSizes] = [startingAt(1, state.scores), startingAt(1, state.racks).map(({ length }) => length)];
  const next = viewAt({ edition, words, rules, cells, rack, rackSizes, scores, ...countsFrom(1, state) });
  const others = [...position.others.slice(1), { kept: candidate.kept, expected: moverRack, isRecorded: false }];
  const dealt = edition.alphabet.namesOf(inOrder(subtractTiles(rack, known).left));
  return { ...positionOf(next, position.list, others), move: candidate.move, dealt, isOver };
}

/** The position after each of the moves, as far as the game goes. The next player has the tiles of `holds`. */
export async function playOn(from: LinePosition, moves: readonly Move[], holds: string): Promise<LinePosition[]> {
  const positions: LinePosition[] = [];
  for (const [at, move] of moves.entries()) {
    const position = positions.at(-1) ?? from;
    if (!position.isOver) positions.push(await after(position, move, at === 0 ? holds : '', moves[at + 1]));
  }
  return positions;
}
