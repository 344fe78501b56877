// What the next two turns bring after a move, summed over its rollouts: the reply, and the mover's own next turn.
import type { Move } from '../../board/move';
import { cellsAfter, toPlay, type FoundPlay } from '../../solver/found-play';
import type { Cells } from '../../board/cells';
import { subtractTiles } from '../../tiles/rack';
import type { ValuedMove } from '../equity/equity';
import type { MoverView } from '../view';
import type { Rollout, Turn } from './rollout';

/** What a turn brings, on average. */
export interface TurnOutlook {
  readonly meanScore: number;
  /** From 0 to 1. */
  readonly bingoChance: number;
}

/** A reply that came up in a simulation. */
export interface LikelyReply {
  readonly move: Move;
  readonly score: number;
  /** The share of the deals in which it was made, from 0 to 1. */
  readonly share: number;
}

/** What follows a move in a simulation. */
export interface Outlook {
  /** The next player's turn, with its five commonest moves. */
  readonly reply: TurnOutlook & { readonly commonest: LikelyReply[] };
  /** The mover's own next turn. */
  readonly next: TurnOutlook;
}

const COMMONEST = 5;
/** More deals would change the figures little, and most bring a new reply to remember. */
const MOST_DEALS = 5000;

/** A running mean with its standard error. */
export class Mean {
  count = 0;
  #sum = 0;
  #squares = 0;

  add(value: number): void {
    this.count++;
    this.#sum += value;
    this.#squares += value * value;
  }

  get value(): number {
    return this.count === 0 ? 0 : this.#sum / this.count;
  }

  get error(): number {
    return this.count < 2
      ? Infinity
      : Math.sqrt(Math.max(0, this.#squares / this.count - this.value ** 2) / (this.count - 1));
  }
}

export class TurnTally {
  readonly reply = { score: new Mean(), bingo: new Mean() };
  readonly next = { score: new Mean(), bingo: new Mean() };
  /** For each premium square, the scores of the replies that lay a tile on it. */
  readonly repliesAt = new Map<number, Mean>();
  /** The board after the move. */
  readonly #cells: Cells;
  /** For each premium square, how many of those replies touch a tile of the move. */
  readonly #openedAt = new Map<number, number>();
  readonly #replies = new Map<string, { turn: Turn; count: number }>();

  constructor(
    private readonly view: MoverView,
    { play }: ValuedMove,
  ) {
    this.#cells = play ? cellsAfter(view.edition, view.cells, play) : view.cells;
  }

  /** A turn that the game ended before counts as scoring nothing. */
  add({ reply, next }: Rollout): void {
    if (this.reply.score.count === MOST_DEALS) return;
    this.#addTurn(this.reply, reply);
    this.#addTurn(this.next, next);
    if (reply) this.#addReply(reply);
  }

  /** Whether most replies on a square build on the move, and so were not there before it. */
  isOpenedAt(square: number): boolean {
    return 2 * (this.#openedAt.get(square) ?? 0) > (this.repliesAt.get(square)?.count ?? 0);
  }

  get outlook(): Outlook {
    const { edition } = this.view;
    const meansOf = ({ score, bingo }: TurnTally['next']): TurnOutlook => ({
      meanScore: score.value,
      bingoChance: bingo.value,
    });
    const commonest = [...this.#replies.values()]
      .sort((a, b) => b.count - a.count)
      .slice(0, COMMONEST)
      .map(
        ({
          turn: {
            move: { play, score, kept },
            rack,
          },
          count,
        }): LikelyReply => {
          const used = subtractTiles(rack, kept).left;
          const idle: Move = used.length === 0 ? { pass: true } : { exchange: edition.alphabet.write(used) };
          return { move: play ? toPlay(edition, play) : idle, score, share: count / this.reply.score.count };
        },
      );
    return { reply: { ...meansOf(this.reply), commonest }, next: meansOf(this.next) };
  }

  #addTurn({ score, bingo }: TurnTally['next'], turn: Turn | undefined): void {
    score.add(turn?.move.score ?? 0);
    bingo.add(turn?.move.play && turn.rack.length - turn.move.kept.length === this.view.edition.rackSize ? 1 : 0);
  }

  #addReply(turn: Turn): void {
    const { play, kept } = turn.move;
    const key = play
      ? String.fromCharCode(play.row, play.column, ...play.letters) + play.direction
      : `-${subtractTiles(turn.rack, kept).left}`;
    const known = this.#replies.get(key);
    if (known) known.count++;
    else this.#replies.set(key, { turn, count: 1 });
    if (play) this.#addSquaresOf(play);
  }

  #addSquaresOf({ row, column, direction, letters, score }: FoundPlay): void {
    const { edition, cells: before } = this.view;
    const { size } = edition;
    const [along, across] = direction === 'down' ? [size, 1] : [1, size];
    const start = row * size + column;
    const end = start + letters.length * along;
    const line = direction === 'down' ? column : row;
    const after = this.#cells;
    let touchesMove = false;
    for (let square = start; square < end && !touchesMove; square += along) {
      touchesMove =
        after[square] === 0
          ? (line > 0 && after[square - across] !== before[square - across]) ||
            (line < size - 1 && after[square + across] !== before[square + across])
          : before[square] === 0;
    }
    for (let square = start; square < end; square += along) {
      if (after[square] !== 0 || edition.letterFactors[square] * edition.wordFactors[square] === 1) continue;
      let scores = this.repliesAt.get(square);
      if (!scores) this.repliesAt.set(square, (scores = new Mean()));
      scores.add(score);
      if (touchesMove) this.#openedAt.set(square, (this.#openedAt.get(square) ?? 0) + 1);
    }
  }
}
