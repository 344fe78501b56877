// What follows from a challenge, and from the tiles that are left at the end. Games and scorekeepers both go by this.
import type { Cells } from '../board/cells';
import type { Edition } from '../editions/edition';
import { ScrabbleError } from '../support/errors';
import type { Rack } from '../tiles/rack';
import { hasWord } from '../words/graph';
import type { WordSet } from '../words/word-set';
import { advance, type Course } from './course';
import { leftoverPoints, type ChallengeRule, type Rules } from './rules';
import { frozen, type RecordAction, type TurnAction, type TurnEvent } from './turn';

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
interface Stage {
  readonly events: readonly TurnEvent[];
  readonly course: Course;
  readonly racks: readonly Rack[];
}

/** Adds an event, and follows it. For a play, `cells` is the board with it on. */
export function withEvent<Kind extends Stage>(
  { alphabet }: Edition,
  stage: Kind,
  { player, score, action }: Consequence,
  cells?: Cells,
): Kind {
  const { events, course, racks } = stage;
  const rack = alphabet.namesOf(racks[player]);
  const event = frozen({ player, rack, score, total: course.scores[player] + score, ...action });
  return { ...stage, events: [...events, event], course: advance(course, event, cells) };
}

export function withEvents<Kind extends Stage>(edition: Edition, stage: Kind, all: readonly Consequence[]): Kind {
  return all.reduce((before, consequence) => withEvent(edition, before, consequence), stage);
}

const BONUSES: Partial<Record<ChallengeRule, number>> = { 'five-point': 5, 'ten-point': 10 };

export const nothingToChallenge = (): ScrabbleError =>
  new ScrabbleError('BAD_INPUT', 'There is nothing to challenge. A play can be challenged once, before the next move.');

/** Each of a play's words that a list lacks, once. */
export function unlistedAmong({ alphabet }: Edition, words: WordSet, formed: readonly { word: string }[]): string[] {
  return [...new Set(formed.map(({ word }) => word))].filter(
    (word) => !hasWord(words.graph(), alphabet.spell(word) ?? []),
  );
}

/** The player to move challenges the last play. A play that `goesOut` leaves no turn to lose. */
export function afterChallenging(
  { lastPlay, turn }: Course,
  { challenge = 'void' }: Rules,
  isUpheld: boolean,
  goesOut: boolean,
): Consequence[] {
  if (!lastPlay) throw nothingToChallenge();
  const { player, score } = lastPlay;
  if (isUpheld) return [{ player, score: 0 - score, action: { type: 'withdrawal' } }];
  if (challenge === 'double' && !goesOut) return [{ player: turn, score: 0, action: { type: 'pass' } }];
  const bonus = BONUSES[challenge];
  return bonus ? [{ player, score: bonus, action: { type: 'bonus' } }] : [];
}

/** `playerOut` is null if nobody went out. Otherwise they come first. */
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
