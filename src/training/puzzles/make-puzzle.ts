// Fresh puzzles, from games that the computer plays against itself. The work is counted, so a seed always repeats.
import { isEndgame } from '../../analysis/endgame/position';
import {
  anyWord,
  candidatesFor,
  formsOnly,
  inoffensiveIn,
  type Candidate,
  type WordFilter,
} from '../../analysis/equity/candidates';
import { evaluatorFor, type Evaluator } from '../../analysis/equity/equity';
import { FULL_ROLLOUT_BAG } from '../../analysis/simulation/rollout';
import { afterMove, simStateFor } from '../../analysis/simulation/sim-state';
import { viewAt, type MoverView } from '../../analysis/view';
import type { Play } from '../../board/move';
import { BLANK } from '../../editions/alphabet';
import type { EditionOptions } from '../../editions/edition';
import { startingState } from '../../game/rules/public-state';
import { resolveRules } from '../../game/rules/rules';
import { PUZZLES } from '../../messages/puzzles';
import { requireOneOf, requireOptions } from '../../support/arguments';
import { ScrabbleError } from '../../support/errors';
import { createRandom, seedOrFresh, shuffled, type Random } from '../../support/random';
import { inOrder } from '../../tiles/rack';
import { editionWith, wordsFor, type DictionaryOptions } from '../../words/dictionary-option';
import { answerWords, commonWordsOf } from './answer-words';
import { moverView } from './mover-view';
import { PUZZLE_KINDS, type Puzzle, type PuzzleKind } from './puzzle';
import { puzzleAt } from './puzzle-at';

/** Options of {@link makePuzzle}. */
export interface MakePuzzleOptions extends DictionaryOptions, EditionOptions {
  /** Any whole number. The same seed and options give the same puzzle. A day's is its date in UTC, such as 20270131. */
  seed?: number;
  /** By default the seed chooses. */
  kind?: PuzzleKind;
  /** The answer forms only common words, and so does the game before it. */
  easy?: boolean;
}

/** A few games are nearly always enough. The limits are for a word list that is too small to give a puzzle. */
const MOST_GAMES = { inAll: 300, withNothingToTry: 20 };
/** Small endgames are proven quickly, and trying another is cheaper than a long search. */
const ENDGAME = { mostTiles: 9, searches: 300, deals: 30 };
/** A game that is stuck for this many turns is given up. */
const MOST_SCORELESS = 3;
/** Fewer tiles than this on the board make a dull position. */
const FEWEST_ON_BOARD = 12;

/** The seed of the puzzle that everyone has on that day. */
export function dailySeed(now: Date): number {
  return Number(now.toISOString().slice(0, 10).replaceAll('-', ''));
}

/** Each turn of one game, played by equity. */
function* selfPlay(evaluator: Evaluator, random: Random): Generator<MoverView> {
  const { edition, words } = evaluator;
  const rules = resolveRules(edition, 'tournament');
  const bag = shuffled(edition.allTiles(rules.blanks), random);
  const dealt = [bag.splice(0, edition.rackSize), bag.splice(0, edition.rackSize)];
  let state = simStateFor({ edition, rules, ...startingState(edition, 2) }, dealt, bag);
  while (!state.isOver && state.scorelessTurns < MOST_SCORELESS) {
    const view = moverView(state, words);
    yield view;
    state = afterMove(state, candidatesFor(evaluator, view, 1, inoffensiveIn(edition))[0], random);
  }
}

/** The same endgame with its tiles shared out in other ways, which is far cheaper than playing another game. */
function redealt(view: MoverView, random: Random): MoverView[] {
  const deals = new Map<string, MoverView>();
  for (let deal = 0; deal < ENDGAME.deals; deal++) {
    const tiles = shuffled([...view.rack, ...view.unseen], random);
    const rack = inOrder(tiles.slice(0, view.rack.length));
    deals.set(rack.join(), viewAt({ ...view, rack }));
  }
  return [...deals.values()];
}

function isWorthTrying(view: MoverView, kind: PuzzleKind): boolean {
  const { rack, unseen, bagSize, cells, edition } = view;
  if (kind !== 'endgame') {
    // A small set of tiles never has so many on the board and in the bag at once.
    const isSmallSet = edition.allTiles(0).length < 2 * (FEWEST_ON_BOARD + FULL_ROLLOUT_BAG + edition.rackSize);
    return isSmallSet ? bagSize > 0 : bagSize > FULL_ROLLOUT_BAG && cells.filter(Boolean).length >= FEWEST_ON_BOARD;
  }
  const tiles = [...rack, ...unseen];
  return isEndgame(view) && rack.length > 2 && tiles.length <= ENDGAME.mostTiles && !tiles.includes(BLANK);
}

interface Maker {
  /** It judges by the whole list. `player` plays the games, perhaps with fewer words. */
  readonly evaluator: Evaluator;
  readonly player: Evaluator;
  readonly isAllowed: WordFilter;
  readonly random: Random;
}

/** One search, to save many where the play with the most equity, which is the likeliest answer, would not do. */
function isPromising({ evaluator, isAllowed }: Maker, view: MoverView, kind: PuzzleKind): boolean {
  const [{ play, move, kept }] = candidatesFor(evaluator, view, 1, anyWord);
  const isOfKind = (kept.length === 0) === (kind === 'bingo');
  return play !== null && isOfKind && formsOnly(view.edition, view.cells, move as Play, isAllowed);
}

function firstOfKind(maker: Maker, kind: PuzzleKind): Puzzle | null {
  const { evaluator, player, isAllowed, random } = maker;
  // An endgame that is over in one move leaves nothing to play out.
  const accepts = ({ kept }: Candidate, found: PuzzleKind): boolean =>
    found === kind && (kind !== 'endgame' || kept.length > 0);
  let mostGames = MOST_GAMES.withNothingToTry;
  for (let game = 0; game < mostGames; game++) {
    const turns = [...selfPlay(player, random)].filter((view) => isWorthTrying(view, kind));
    if (turns.length > 0) mostGames = MOST_GAMES.inAll;
    const views = kind === 'endgame' ? turns.flatMap((view) => redealt(view, random)) : turns;
    for (const seen of shuffled(views, random)) {
      const view = { ...seen, words: evaluator.words };
      if (!isPromising(maker, view, kind)) continue;
      const puzzle = puzzleAt(evaluator, view, { isAllowed, accepts, searches: ENDGAME.searches });
      if (puzzle) return puzzle;
    }
  }
  return null;
}

/**
 * A new puzzle from self-play. Its answer is clearly best, and forms no offensive word.
 *
 * @throws `BAD_INPUT` for a bad option, for `easy` in a language with no list of common words, or if the word list is
 * too small to give a puzzle.
 */
export function makePuzzle(options: MakePuzzleOptions = {}): Puzzle {
  const { seed, kind, easy, dictionary, edition: choice } = requireOptions(options);
  const edition = editionWith(choice, dictionary);
  const random = createRandom(seedOrFresh(seed));
  const kinds = kind === undefined ? shuffled(PUZZLE_KINDS, random) : [requireOneOf(kind, 'The kind', PUZZLE_KINDS)];
  const isAllowed = answerWords(edition, easy);
  const evaluator = evaluatorFor(edition, wordsFor(edition, dictionary));
  const player = easy ? evaluatorFor(edition, commonWordsOf(edition, evaluator.words)) : evaluator;
  for (const each of kinds) {
    const puzzle = firstOfKind({ evaluator, player, isAllowed, random }, each);
    if (puzzle) return puzzle;
  }
  throw new ScrabbleError('BAD_INPUT', PUZZLES.noneMade);
}
