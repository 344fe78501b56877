// Puzzles, for the page.
import { isEndgame } from '../../../analysis/endgame/position';
import { parseCGP } from '../../../board/cgp';
import type { Move } from '../../../board/move';
import { editionOf, type Edition } from '../../../editions/edition';
import { load } from '../../../editions/packs';
import { Duplicate } from '../../../game/duplicate/duplicate';
import { readDuplicate } from '../../../game/duplicate/saved-duplicate';
import { listIn } from '../../../session/word-lists';
import { puzzlesIn } from '../../../training/puzzles/find-puzzles';
import { dailySeed, makePuzzle, type MakePuzzleOptions } from '../../../training/puzzles/make-puzzle';
import { viewOfPuzzle, type Puzzle } from '../../../training/puzzles/puzzle';
import { sharedPuzzle } from '../../../training/puzzles/puzzle-at';
import { attempt, hintsFor, taskOf, type Attempt } from '../../../training/puzzles/solving';
import type { Text } from '../../../messages/message';
import type { DictionaryOptions } from '../../../words/dictionary-option';
import { typedMove } from '../../app/language/typed-move';
import { dictionaryFor, type ListId } from '../lists';
import type { InList } from '../look-up';
import { firstPosition, type LinePosition } from '../side-line';
import { openForStudy, type StudyRequest } from '../study';

/** A puzzle with all that its screen shows. */
export interface PosedPuzzle {
  readonly puzzle: Puzzle;
  readonly position: LinePosition;
  readonly task: Text;
  readonly hints: readonly Text[];
  /** Empty until the endgame. */
  readonly otherRack: readonly string[];
}

export type PosedAttempt = Omit<Attempt, 'next'> & { readonly next?: PosedPuzzle };

async function listOf(edition: Edition, list: ListId): Promise<DictionaryOptions> {
  const [dictionary] = await Promise.all([dictionaryFor(edition, list), load(['vocabulary', 'leaves'], { edition })]);
  return { dictionary };
}

function posed(puzzle: Puzzle, list: ListId, options: DictionaryOptions): PosedPuzzle {
  const view = viewOfPuzzle(puzzle, options);
  const otherRack = isEndgame(view) ? view.edition.alphabet.namesOf(view.unseen) : [];
  return { puzzle, position: firstPosition(view, list), task: taskOf(puzzle), hints: hintsFor(puzzle), otherRack };
}

export async function freshPuzzle(
  { edition, list }: InList,
  choices: Pick<MakePuzzleOptions, 'kind' | 'easy' | 'seed'>,
): Promise<PosedPuzzle> {
  const options = await listOf(editionOf(edition), list);
  return posed(makePuzzle({ ...choices, ...options, edition }), list, options);
}

export function dailyPuzzle(inList: InList, now: Date): Promise<PosedPuzzle> {
  return freshPuzzle(inList, { seed: dailySeed(now) });
}

export async function openSharedPuzzle(position: string, list: ListId): Promise<PosedPuzzle> {
  const options = await listOf(parseCGP(position).board.edition, list);
  return posed(sharedPuzzle(position, options), list, options);
}

/** A game that has no word list to judge it by has none. */
export async function missedPuzzles(request: StudyRequest, player: string): Promise<PosedPuzzle[]> {
  const { game, list, dictionary } = await openForStudy(request);
  if (list === null) return [];
  return Array.from(puzzlesIn(game, { player, dictionary }), (puzzle) => posed(puzzle, list, { dictionary }));
}

/** The same for a game of duplicate, from its save. */
export async function missedTops(save: string, player: string): Promise<PosedPuzzle[]> {
  const { edition, dictionary: own } = readDuplicate(save);
  if (!own) return [];
  const options = await listOf(editionOf(edition), listIn(own));
  const game = Duplicate.fromJSON(save, options);
  return Array.from(puzzlesIn(game, { player, ...options }), (puzzle) => posed(puzzle, listIn(own), options));
}

/** It rejects if the move is illegal. */
export async function tryPuzzle({ puzzle, position }: PosedPuzzle, move: Move | string): Promise<PosedAttempt> {
  const edition = editionOf(position.edition);
  const options = await listOf(edition, position.list);
  const { next, ...tried } = attempt(puzzle, typedMove(edition, move), options);
  return { ...tried, next: next && posed(next, position.list, options) };
}
