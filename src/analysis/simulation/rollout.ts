// One imagined future of a move: the unseen tiles are dealt, and the game is played some way on.
import { type Tile } from '../../editions/alphabet';
import { shuffled, type Random } from '../../support/random';
import { subtractTiles, type Rack } from '../../tiles/rack';
import type { Work } from '../threads/budget';
import { EndgameSearch, isProven } from '../endgame/search';
import { bestOption, type Evaluator, type Option } from '../equity/equity';
import { afterOption, situationAt, simStateFor, type SimState } from './sim-state';
import type { MoverView } from '../view';
import { chanceWith, winModelFor } from '../equity/win-chance';

/** With this few in the bag, games are played to their end. */
export const PLAY_OUT_BAG = 12;
/** A guess at the last leave is used in `guesses / (guesses + DOUBT)` of the deals, since a few may mislead. */
const DOUBT = 25;

export interface Deal {
  readonly racks: readonly Rack[];
  readonly bag: readonly Tile[];
}

/** How a future looks for the player who began it. */
export interface Prospect {
  readonly winChance: number;
  /** The final lead that is expected over the strongest other player. */
  readonly lead: number;
  readonly isOver?: boolean;
}

export function leadOf(scores: readonly number[]): number {
  return scores[0] - Math.max(...scores.slice(1));
}

/** A draw counts as half. */
export const resultOf = (lead: number): Prospect => ({ winChance: (Math.sign(lead) + 1) / 2, lead, isOver: true });

/** The unseen tiles shared out at random. The last seat made the last play, so the guesses are at its leave. */
export function deal(view: MoverView, guesses: readonly number[][], random: Random): Deal {
  const known = guesses[random(guesses.length + DOUBT)] ?? [];
  const bag = shuffled(subtractTiles(view.unseen, known).left, random);
  const racks = view.rackSizes.map((size, seat) => {
    if (seat === 0) return view.rack;
    return seat === view.rackSizes.length - 1 ? [...known, ...bag.splice(0, size - known.length)] : bag.splice(0, size);
  });
  return { racks, bag };
}

/** The first seat's prospect in an unfinished game. `leaves` has what each player's last leave was worth. */
function prospectAt(
  { edition, scores, turn }: Pick<SimState, 'edition' | 'scores' | 'turn'>,
  bagSize: number,
  leaves: readonly number[],
): Prospect {
  const model = winModelFor(edition);
  const standings = scores.map((score, seat) => score + model.leave * leaves[seat] + (seat === turn ? model.turn : 0));
  const leads = standings.slice(1).map((other) => standings[0] - other);
  return { winChance: chanceWith(model, leads, bagSize), lead: leadOf(standings) };
}

/** Everyone, the mover too, makes one more move by equity; or they play to the end, if that is near. */
export function* playForward(
  evaluator: Evaluator,
  view: MoverView,
  move: Option,
  { racks, bag }: Deal,
  random: Random,
): Work<Prospect> {
  const turnsAhead = view.bagSize <= PLAY_OUT_BAG ? Infinity : racks.length;
  let table = afterOption(simStateFor(view, racks, bag), move, random);
  const model = winModelFor(view.edition);
  const held = view.cells.some(Boolean) ? model.held + model.heldPerPoint * leadOf(view.scores) : 0;
  const leaves = racks.map((_, seat) => (seat === 0 ? move.leave : 0));
  for (let turn = 0; !table.isOver && (turn < turnsAhead || table.bag.length === 0); turn++) {
    yield;
    const option = bestOption(evaluator, situationAt(table));
    leaves[table.turn] = option.leave + (table.turn === 0 ? 0 : held);
    table = afterOption(table, option, random);
  }
  return table.isOver ? resultOf(leadOf(table.scores)) : prospectAt(table, table.bag.length, leaves);
}

/**
 * Two players play by equity until the bag is empty, so that neither profits from its hidden order. Then the endgame is
 * searched, as deeply as that many `searches` allow. With none, it too is played by equity.
 */
export function* solveForward(
  evaluator: Evaluator,
  view: MoverView,
  move: Option,
  { racks, bag }: Deal,
  random: Random,
  searches: number,
): Work<Prospect> {
  let table = afterOption(simStateFor(view, racks, bag), move, random);
  while (!table.isOver && (table.bag.length > 0 || searches === 0)) {
    yield;
    table = afterOption(table, bestOption(evaluator, situationAt(table)), random);
  }
  if (table.isOver) return resultOf(leadOf(table.scores));

  const search = new EndgameSearch(evaluator, table);
  let outcome = yield* search.best(0);
  for (let left = searches; left > 0 && !isProven(outcome);) {
    const round = search.best(search.deepen());
    let step = round.next();
    for (; !step.done && left-- > 0; step = round.next()) yield;
    if (step.done) outcome = step.value;
  }
  const { margin } = outcome;
  return resultOf(leadOf(table.scores) + (table.turn === 0 ? margin : -margin));
}

/** A first opinion of a move, from its equity alone. `leaves` can add what the others last kept. */
export function prospectAfter(
  { edition, scores, bagSize, rack }: MoverView,
  { score, leave, kept, play }: Option,
  leaves: readonly number[] = scores.map((_, seat) => (seat === 0 ? leave : 0)),
): Prospect {
  const drawn = play ? rack.length - kept.length : 0;
  const after = { edition, scores: scores.with(0, scores[0] + score), turn: 1 };
  return prospectAt(after, Math.max(0, bagSize - drawn), leaves);
}
