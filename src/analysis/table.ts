// An imagined game, for simulation and training. It trusts its moves and keeps no history, so it is far lighter
// than Game.
import type { Cells } from '../board/cells';
import { leftoverPoints, mostToExchange, type Rules } from '../game/rules';
import { found } from '../solver/found';
import { subtractTiles } from '../tiles/rack';
import { mixedIn, type Random } from '../support/random';
import { bestOption, pointsOn, type Judgement, type Option, type Situation } from './equity';

export class Table {
  turn = 0;
  isOver = false;
  /** What each player's last leave was worth. */
  readonly leaves: number[];

  /** It takes over the arrays that it is given. */
  constructor(
    readonly rules: Rules,
    readonly cells: Cells,
    readonly racks: (readonly number[])[],
    public bag: readonly number[],
    readonly scores: number[],
    public scorelessTurns: number,
  ) {
    this.leaves = racks.map(() => 0);
  }

  get situation(): Situation {
    const { cells, racks, bag, turn } = this;
    const othersPoints = bag.length > 0 ? 0 : racks.reduce((sum, rack) => sum + pointsOn(rack), -pointsOn(racks[turn]));
    return {
      cells,
      rack: racks[turn],
      bagSize: bag.length,
      mostToExchange: mostToExchange(bag.length, this.rules),
      othersPoints,
    };
  }

  /** Makes the move with the most equity. */
  playBest(judgement: Judgement, random: Random): void {
    const option = bestOption(judgement, this.situation);
    if (option.play !== null) found.lay(option.play, this.cells);
    this.finishTurn(option, random);
  }

  /** Scores, draws and hands over, for a move whose tiles are already on `cells`. */
  finishTurn({ play, score, kept, leave }: Option, random: Random): void {
    const { turn, racks, scores, rules } = this;
    const before = racks[turn];
    const drawn = this.bag.slice(0, before.length - kept.length);
    racks[turn] = kept.concat(drawn);
    this.leaves[turn] = leave;
    this.bag = this.bag.slice(drawn.length);
    if (play === null) this.bag = mixedIn(this.bag, subtractTiles(before, kept).left, random);
    scores[turn] += score;
    this.scorelessTurns = score === 0 ? this.scorelessTurns + 1 : 0;
    this.turn = (turn + 1) % racks.length;

    const wentOut = racks[turn].length === 0;
    this.isOver = wentOut || this.scorelessTurns >= rules.stalledRounds * racks.length;
    if (!this.isOver) return;
    leftoverPoints(racks.map(pointsOn), wentOut ? turn : null, rules).forEach(
      (points, seat) => (scores[seat] += points ?? 0),
    );
  }
}
