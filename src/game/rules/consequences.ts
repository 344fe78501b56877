// What follows from a challenge, and from the tiles that are left at the end. Games and scorekeepers share it.
import type { Cells } from '../../board/cells';
import type { ScoredWord } from '../../board/scoring';
import { withoutBrackets } from '../../editions/alphabet';
import type { Edition } from '../../editions/edition';
import { GAME } from '../../messages/game-rules';
import { badArgument, requireString } from '../../support/arguments';
import { quote, ScrabbleError } from '../../support/errors';
import type { Rack } from '../../tiles/rack';
import { hasWord } from '../../words/graph';
import type { WordSet } from '../../words/word-set';
import { advance, type PublicState } from './public-state';
import { leftoverPoints, type ChallengeRule, type Rules } from './rules';
import { frozen, type RecordAction, type TurnAction, type TurnEvent } from '../events';

export interface Consequence {
  readonly player: number;
  readonly score: number;
  readonly action: TurnAction | RecordAction;
}

/** What a challenge decided. */
export interface ChallengeResult {
  /** Whether the play comes off the board. */
  readonly upheld: boolean;
  /** The words that it formed and the dictionary lacks. */
  readonly words: string[];
}

/** What a game's state and a scorekeeper's sheet both have. */
interface EventState {
  readonly events: readonly TurnEvent[];
  readonly publicState: PublicState;
  readonly racks: readonly Rack[];
}

/** Appends an event, and updates the public state. For a play, `cells` is the board with it on. */
export function withEvent<State extends EventState>(
  { alphabet }: Edition,
  state: State,
  { player, score, action }: Consequence,
  cells?: Cells,
): State {
  const { events, publicState, racks } = state;
  const rack = alphabet.namesOf(racks[player]);
  const event = frozen({ player, rack, score, total: publicState.scores[player] + score, ...action });
  return { ...state, events: [...events, event], publicState: advance(publicState, event, cells) };
}

export function withEvents<State extends EventState>(
  edition: Edition,
  state: State,
  all: readonly Consequence[],
): State {
  return all.reduce((before, consequence) => withEvent(edition, before, consequence), state);
}

/** The points that a play gains when this many of its words are challenged in vain. */
function bonusFor(rule: ChallengeRule, wordCount: number): number {
  return { void: 0, single: 0, double: 0, 'five-point': 5, 'ten-point': 10, 'five-per-word': 5 * wordCount }[rule];
}

export const nothingToChallenge = (): ScrabbleError => new ScrabbleError('BAD_INPUT', GAME.nothingToChallenge);

/** Each of a play's words that a list lacks, once. */
export function unlistedAmong({ alphabet }: Edition, words: WordSet, formed: readonly { word: string }[]): string[] {
  return [...new Set(formed.map(({ word }) => word))].filter(
    (word) => !hasWord(words.graph(), alphabet.spell(word) ?? []),
  );
}

/** The words of a play that a challenger names, or by default all of them. Each comes once. */
export function challengedAmong(
  { alphabet }: Edition,
  scored: readonly ScoredWord[],
  named?: readonly string[],
): { word: string }[] {
  const all = [...new Set(scored.map(({ word }) => word))];
  if (named === undefined) return all.map((word) => ({ word }));
  if (!Array.isArray(named) || named.length === 0) throw badArgument('The words', 'an array of at least one', named);
  const chosen = [...(named as string[])].map((typed) => {
    const word = alphabet.write(alphabet.spell(requireString(typed, 'Each word')) ?? []);
    if (all.includes(word)) return word;
    const formed = withoutBrackets(all.join(', '));
    throw new ScrabbleError('BAD_INPUT', GAME.notFormed({ formed, word: quote(typed) }));
  });
  return [...new Set(chosen)].map((word) => ({ word }));
}

export interface Challenge {
  readonly isUpheld: boolean;
  /** How many words were challenged. */
  readonly wordCount: number;
  /** Whether the play ends the game if it stands, which leaves no turn to lose. */
  readonly endsGame: boolean;
}

/** What follows when the player to move challenges the last play. */
export function afterChallenging(
  { lastPlay, turn }: PublicState,
  { challenge = 'void' }: Rules,
  { isUpheld, wordCount, endsGame }: Challenge,
): Consequence[] {
  if (!lastPlay) throw nothingToChallenge();
  const { player, score } = lastPlay;
  if (isUpheld) return [{ player, score: 0 - score, action: { type: 'withdrawal' } }];
  if (challenge === 'double' && !endsGame)
    return [{ player: turn, score: 0, action: { type: 'pass', lostTurn: true } }];
  const bonus = bonusFor(challenge, wordCount);
  return bonus > 0 ? [{ player, score: bonus, action: { type: 'bonus' } }] : [];
}

/** The settlements at the end, starting with that of `playerOut`, which is null if nobody went out. */
export function afterCountingLeftovers(
  edition: Edition,
  rules: Rules,
  racks: readonly Rack[],
  playerOut: number | null,
): Consequence[] {
  const changes = leftoverPoints(
    racks.map((rack) => edition.pointsOn(rack)),
    playerOut,
    rules,
  );
  const seats = [...racks.keys()].sort((a, b) => Number(b === playerOut) - Number(a === playerOut));
  return seats.flatMap((player) => {
    const tiles = edition.alphabet.namesOf(player === playerOut ? racks.flat() : racks[player]);
    const score = changes[player];
    return score === null ? [] : { player, score, action: { type: 'settle', tiles } as const };
  });
}
