// Follows a record's events on a real board, and notes where its figures do not add up.
import { type Cells } from '../board/cells';
import { SQUARES } from '../board/layout';
import { formatMove } from '../board/notation';
import { judge } from '../board/referee';
import { ScrabbleError } from '../errors';
import { subtractTiles } from '../tiles/rack';
import { RACK_SIZE, sumOfTiles } from '../tiles/tile-set';
import type { WrittenEvent } from './gcg-event';
import type { GameEvent, RecordWarning } from './record';

/** Whether a settlement is for going out, and not for holding tiles. */
export function isGoingOut(event: Pick<GameEvent, 'rack' | 'score'>): boolean {
  return event.score > 0 || (event.score === 0 && event.rack.length === 0);
}

export class Scorer {
  cells: Cells = new Uint8Array(SQUARES);
  readonly totals: number[] = [];
  readonly warnings: RecordWarning[] = [];
  /** The last play, for as long as it can still be withdrawn. */
  lastPlay: { player: number; score: number; cellsBefore: Cells } | null = null;

  follow({ rack, action, score, total }: WrittenEvent, player: number, line: number): GameEvent {
    const warn = (message: string): void => void this.warnings.push({ line, message });
    const expect = (what: string, ...allowed: number[]): void => {
      if (!allowed.includes(score)) warn(`${what} is worth ${allowed.join(' or ')}, but the record gives ${score}.`);
    };
    const expectOnRack = (tiles: readonly string[]): void => {
      const { missing } = subtractTiles(rack, tiles);
      // A short rack may just be incomplete.
      if (rack.length + missing.length > RACK_SIZE && missing.length > 0)
        warn(`The rack ${rack.join('')} has no ${missing[0]}.`);
    };

    const sum = (this.totals[player] ?? 0) + score;
    this.totals[player] = total;
    const base = { player, rack, score, total, line };
    let event: GameEvent;
    if (action.type === 'play') {
      const { play, words, cells, tiles } = judge(this.cells, action.placement, null);
      expect(formatMove(play), play.score);
      expectOnRack(tiles);
      this.lastPlay = { player, score, cellsBefore: this.cells };
      this.cells = cells;
      event = { ...base, type: 'play', play, words };
    } else {
      if (action.type === 'withdrawal') expect('The withdrawal', 0 - this.#withdraw(player));
      if (action.type === 'pass') expect('A pass', 0);
      if (action.type === 'exchange') {
        expect('An exchange', 0);
        expectOnRack(action.tiles);
      }
      if (action.type === 'settle') {
        const points = sumOfTiles(action.tiles);
        expect('The leftover rack', ...(score > 0 ? [points, 2 * points] : [0 - points]));
      }
      event = { ...base, ...action } as GameEvent;
    }
    if (sum !== total) warn(`The total should be ${sum}, but the record gives ${total}.`);
    return event;
  }

  /** Quackle deducts only one rack from a game that stalled. */
  checkEnding(events: readonly GameEvent[], nicknames: readonly string[]): void {
    const settlements = events.filter(({ type }) => type === 'settle');
    if (settlements.length === 0 || settlements.some(isGoingOut)) return;
    nicknames.forEach((nickname, seat) => {
      if (settlements.some(({ player }) => player === seat)) return;
      const message = `Nobody went out, but the deduction for ${nickname}'s leftover tiles is missing.`;
      this.warnings.push({ line: settlements[0].line, message });
    });
  }

  #withdraw(player: number): number {
    const { lastPlay } = this;
    if (lastPlay?.player !== player) throw new ScrabbleError('BAD_FILE', 'This player has no last play to withdraw.');
    this.cells = lastPlay.cellsBefore;
    this.lastPlay = null;
    return lastPlay.score;
  }
}
