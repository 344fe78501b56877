// Each player's chance of winning through a game, at once and without looking ahead: by the fitted curve alone.
import { leaders } from '../support/standings';
import type { Moment } from './moments';
import { prospectAfter } from './playout';
import { isJudgeable } from './review';
import { asCandidate } from './verdict';
import { startingAt } from './view';
import { chanceWith, winModelFor } from './win-chance';

/** By seat, after a turn. The mover's is what an analysis starts from, and the others share the rest by their scores. */
export function chancesAfter(moment: Moment): number[] {
  const { view, judgement, made, step } = moment;
  const score = made.play?.score ?? 0;
  const option = isJudgeable(moment) ? asCandidate(judgement, view, made) : { score, leave: 0, kept: [], play: null };
  const { winChance } = prospectAfter(view, option);
  const others = view.scores.slice(1);
  const shares = others.map((own, at) =>
    chanceWith(
      winModelFor(view.edition),
      others.toSpliced(at, 1).map((other) => own - other),
      view.bagSize,
    ),
  );
  const fromMover = [winChance, ...shares.map((share) => share * (1 - winChance))];
  return startingAt(fromMover.length - step.event.player, fromMover);
}

/** By seat, at the end. Whoever gave up cannot win. */
export function finalChances(scores: readonly number[], resigned?: number): number[] {
  const winners = leaders(scores, (seat) => seat !== resigned);
  return scores.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
}
