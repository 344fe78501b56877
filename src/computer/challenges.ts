import { unlistedAmong } from '../game/rules/consequences';
import { Game } from '../game/play/game';
import { challengeablePlay } from '../game/play/state';
import { requireOneOf, requireOptions } from '../support/arguments';
import { unwrap } from '../support/boundary';
import { createRandom, seedOrFresh } from '../support/random';
import type { ChooseMoveOptions } from './choose-move';
import { LEVELS, type Level } from './levels';

/** The percentage of plays with a bad word that each level fails to challenge. */
const MISSED: Record<Level, number> = { beginner: 50, casual: 25, strong: 0, expert: 0 };
/** Far from the random streams that the game and `chooseMove` use, so that one seed can serve all three. */
const FIRST_STREAM = 2 ** 29;

/**
 * Whether the computer, as the player to move, challenges the last play. Ask before {@link chooseMove}. It never
 * challenges a good play. Strong and expert catch every bad one, and the easy levels miss some.
 *
 * @throws `BAD_INPUT` for a bad game or option.
 */
export function shouldChallenge(game: Game, options: Pick<ChooseMoveOptions, 'level' | 'seed'> = {}): boolean {
  const { level = 'strong', seed } = requireOptions(options);
  const { setup, state, words } = Game[unwrap](game);
  const random = createRandom(seedOrFresh(seed), FIRST_STREAM + state.moveCount);
  const isNoticed = random(100) >= MISSED[requireOneOf(level, 'The level', LEVELS)];
  const play = challengeablePlay(setup, state);
  return isNoticed && play !== null && unlistedAmong(setup.edition, words, play.words).length > 0;
}
