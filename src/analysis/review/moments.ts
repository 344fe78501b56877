// Each turn of a game or a record, as its player saw it.
import type { Move } from '../../board/move';
import type { Tile } from '../../editions/alphabet';
import type { Edition } from '../../editions/edition';
import { countsFrom, isMove } from '../../game/rules/public-state';
import type { Rules } from '../../game/rules/rules';
import { moveOf, type TurnAction } from '../../game/events';
import { withoutBrokenLimits, type ReplayedLog } from '../../records/log';
import type { ReplayStep } from '../../records/steps';
import { requireOptions } from '../../support/arguments';
import { subtractTiles, type Rack } from '../../tiles/rack';
import { wordsFor, type DictionaryOptions } from '../../words/dictionary-option';
import { evaluatorFor, type Evaluator } from '../equity/equity';
import type { MoveMade } from '../equity/given-moves';
import { startingAt, viewAt, type MoverView } from '../view';

export interface Moment {
  readonly step: ReplayStep;
  /** The step's index in the game's events. */
  readonly index: number;
  /** The known tiles, in the order in which they were written. */
  readonly rack: Rack;
  readonly isRackKnown: boolean;
  readonly view: MoverView;
  /** Shared by all the game's moments. */
  readonly evaluator: Evaluator;
  readonly made: MoveMade;
}

/** The rules without any limit that the game went on past. One on scoreless turns stays, so that every rollout ends. */
function asFollowed(rules: Rules, steps: readonly ReplayStep[]): Rules {
  const moves = steps.filter(({ event, isAcceptance }) => isMove(event) && !isAcceptance);
  const rounds = moves.reduce(
    (most, { before }) => Math.max(most, Math.floor(before.scorelessTurns / before.scores.length)),
    0,
  );
  return {
    ...withoutBrokenLimits(rules, steps),
    ...(rounds >= rules.stalledRounds && { stalledRounds: rounds + 1 + rules.stalledRounds }),
  };
}

/** The rack before a turn as far as it is known, and whether that is all of it. */
function rackOf(
  { rackSize }: Edition,
  written: Rack,
  used: readonly Tile[],
  fullSize: number,
): { rack: Rack; isKnown: boolean } {
  const rack = [...written, ...subtractTiles(written, used).missing];
  if (rack.length > rackSize) return { rack: used.slice(0, rackSize), isKnown: false };
  return { rack, isKnown: rack.length > 0 && rack.length >= fullSize };
}

export function* momentsOf(log: ReplayedLog, options: DictionaryOptions): Generator<Moment> {
  const { edition, names, start, steps } = log;
  const { alphabet } = edition;
  const { dictionary } = requireOptions(options);
  const words = (dictionary === undefined && log.words) || wordsFor(edition, dictionary);
  const evaluator = evaluatorFor(edition, words);
  const rules = asFollowed(log.rules, steps);
  const rackSizes = names.map((_, seat) => start?.racks[seat]?.length || edition.rackSize);

  for (const [index, step] of steps.entries()) {
    const { event, before, after, laid } = step;
    // A pass that accepts the last play is no choice.
    if (!isMove(event) || step.isAcceptance || (event.type === 'pass' && rackSizes.includes(0))) continue;
    const { player } = event;
    const used = event.type === 'exchange' ? alphabet.require(event.tiles, 'The tiles') : laid;
    const { rack, isKnown } = rackOf(edition, alphabet.require(event.rack, 'A rack'), used, rackSizes[player]);
    const seen = viewAt({
      edition,
      words,
      rules,
      rack,
      cells: before.cells,
      ...countsFrom(player, before),
      scores: startingAt(player, before.scores),
      rackSizes: startingAt(player, rackSizes),
    });
    const view = steps[index - 1]?.event.type === 'play' ? { ...seen, lastPlay: before.lastPlay } : seen;
    const stood = steps[index + 1]?.event.type !== 'withdrawal';
    if (stood) rackSizes[player] -= Math.max(0, laid.length - view.bagSize);
    const move = moveOf(alphabet, event as TurnAction) as Move;
    const play = event.type === 'play' && stood ? event.play : null;
    const made = { move, play, cellsAfter: after.cells, used: stood ? used : [] };
    yield { step, index, rack, isRackKnown: isKnown, view, evaluator, made };
  }
}
