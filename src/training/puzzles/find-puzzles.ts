// Puzzles from the turns of real games.
import type { Candidate } from '../../analysis/equity/candidates';
import { asCandidate, merged } from '../../analysis/equity/given-moves';
import { momentsOf, type Moment } from '../../analysis/review/moments';
import { isJudgeable } from '../../analysis/review/review';
import { Duplicate } from '../../game/duplicate/duplicate';
import { replayOf } from '../../records/log';
import { badArgument, requireBoolean, requireName, requireOptions } from '../../support/arguments';
import type { DictionaryOptions } from '../../words/dictionary-option';
import { seatsNamed, type Played } from '../report/seats';
import { answerWords } from './answer-words';
import { equityLost } from './clear-play';
import type { Puzzle, PuzzleKind } from './puzzle';
import { puzzleAt } from './puzzle-at';
import { topPuzzlesIn } from './top-puzzle';

/** Options of {@link findPuzzles}. */
export interface FindPuzzlesOptions extends DictionaryOptions {
  /** Keeps only the puzzles whose answer this player missed. It is a name, or a record's nickname, in any case. */
  player?: string;
  /** Keeps only the puzzles whose answer forms only common words. */
  easy?: boolean;
}

function wasMissed({ evaluator, view, made }: Moment, answer: Candidate, kind: PuzzleKind): boolean {
  const played = asCandidate(evaluator, view, made);
  // An endgame's answer is proven to have no equal.
  return kind === 'endgame' ? merged(view, [answer], [played]).length > 1 : equityLost(answer, played) > 0;
}

/** One game's puzzles, each found only when it is asked for. */
export function* puzzlesIn(game: Played, { player, easy, dictionary }: FindPuzzlesOptions): Generator<Puzzle> {
  if (game instanceof Duplicate) return yield* topPuzzlesIn(game, player, easy);
  const log = replayOf(game);
  const isAllowed = answerWords(log.edition, easy);
  const seats = seatsNamed(log, player);
  if (seats.length === 0) return;
  for (const moment of momentsOf(log, { dictionary })) {
    if (!seats.includes(moment.step.event.player) || !isJudgeable(moment)) continue;
    const accepts = (answer: Candidate, kind: PuzzleKind): boolean =>
      player === undefined || wasMissed(moment, answer, kind);
    // A record that went on past a limit has looser rules, which a position may be unable to state.
    const puzzle = puzzleAt(moment.evaluator, { ...moment.view, rules: log.rules }, { isAllowed, accepts });
    if (puzzle) yield puzzle;
  }
}

/**
 * The turns of these games that have a clearly best play, in order and without repeats. A turn whose rack is not wholly
 * known gives none, and nor does one whose best play forms an offensive word. In duplicate, each round's top is a puzzle.
 *
 * @throws `BAD_INPUT` for a bad option, or anything but an array of games, scorekeepers and records.
 */
export function findPuzzles(games: readonly Played[], options: FindPuzzlesOptions = {}): Puzzle[] {
  if (!Array.isArray(games)) throw badArgument('The games', 'an array', games);
  const { player, easy = false } = requireOptions(options);
  if (player !== undefined) requireName(player);
  requireBoolean(easy, 'easy');
  const puzzles = Array.from(games, (game: Played) => [...puzzlesIn(game, options)]).flat();
  return [...new Map(puzzles.map((puzzle) => [puzzle.position, puzzle])).values()];
}
