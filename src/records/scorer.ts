// Follows a record's events on a real board, works out the figures that it leaves off, and notes where those
// that it gives do not add up.
import { type Cells } from '../board/cells';
import { SQUARES } from '../board/layout';
import { formatMove, readWord } from '../board/notation';
import { judge, type Ruling } from '../board/referee';
import { ScrabbleError } from '../support/errors';
import type { TurnAction } from '../game/turn';
import { Rack, subtractTiles } from '../tiles/rack';
import { BLANK, MOST_BLANKS, RACK_SIZE, sumOfTiles } from '../tiles/tile-set';
import type { WrittenAction, WrittenEvent } from './gcg-event';
import type { GameEvent, RecordAction, RecordWarning } from './game-record';

/** Whether a settlement is for going out, and not for holding tiles. */
export function isGoingOut(event: Pick<GameEvent, 'rack' | 'score'>): boolean {
  return event.score > 0 || (event.score === 0 && event.rack.length === 0);
}

/** What an event does. `worth` has the scores that would be right for it, the likeliest last. */
interface Outcome {
  what: string;
  worth: number[];
  /** The tiles that it takes from the rack. */
  tiles: readonly string[];
  action: TurnAction | RecordAction;
}

/** Programs write blanks in lower case, and people write whole words so. The score or the rack tells which. */
function judgeWritten(
  cells: Cells,
  { position, word }: WrittenAction & { type: 'play' },
  { rack, score, figure }: WrittenEvent,
  warn: (message: string) => void,
): Ruling {
  const strict = judge(cells, { ...position, ...readWord(word, true) }, null);
  const { length: blanks } = strict.play.blanks;
  const declared = score ?? figure;
  if (blanks === 0 || readWord(word).blanks || declared === strict.play.score) return strict;
  const placement = { ...position, ...readWord(word) };
  const plain = judge(cells, placement, null);
  const blanksHeld = rack.filter((tile) => tile === BLANK).length;
  const { missing } = subtractTiles(rack, plain.tiles);
  const typed = missing.length <= blanksHeld ? judge(cells, placement, null, new Rack(rack)) : plain;
  if (declared === typed.play.score) return typed;
  if (blanks <= blanksHeld || (score !== undefined && blanks <= MOST_BLANKS)) return strict;
  if (blanks <= MOST_BLANKS && missing.length > 0) {
    warn(`The lower case in ${word} was read as ordinary tiles. To make it blanks, give the rack or the score.`);
  }
  return typed;
}

export class Scorer {
  cells: Cells = new Uint8Array(SQUARES);
  readonly events: GameEvent[] = [];
  readonly totals: number[] = [];
  readonly warnings: RecordWarning[] = [];
  /** The last play, for as long as it can still be withdrawn. */
  #lastPlay: { player: number; score: number; cellsBefore: Cells } | null = null;
  /** Whoever made the last play, unless they have had a turn without one since. */
  #mayBeOut: number | null = null;
  /** The place of a going-out event whose points were left off, and so taken to be doubled. */
  #doubledAt: number | null = null;

  follow(written: WrittenEvent, player: number, line: number): void {
    const warn = (message: string): void => void this.warnings.push({ line, message });
    const cellsBefore = this.cells;
    const before = this.totals[player] ?? 0;
    const { what, worth, tiles, action } = this.#apply(written, player, warn);
    const { rack, figure } = written;
    const isTotal = figure !== undefined && !worth.includes(figure) && worth.includes(figure - before);
    const isPenalty = action.type === 'penalty' && figure !== undefined;
    const score = written.score ?? (isTotal ? figure - before : isPenalty ? 0 - figure : figure) ?? worth.at(-1);
    if (score === undefined) throw new ScrabbleError('BAD_FILE', `${what} needs its points, such as "+5" or "-10".`);
    const { total = before + score } = written;

    if (worth.length > 0 && !worth.includes(score))
      warn(`${what} is worth ${worth.join(' or ')}, but the record gives ${score}.`);
    const { missing } = subtractTiles(rack, tiles);
    // A short rack may just be incomplete.
    if (rack.length + missing.length > RACK_SIZE && missing.length > 0)
      warn(`The rack ${rack.join('')} has no ${missing[0]}.`);
    if (before + score !== total) warn(`The total should be ${before + score}, but the record gives ${total}.`);

    if (action.type === 'play') [this.#lastPlay, this.#mayBeOut] = [{ player, score, cellsBefore }, player];
    else if (player === this.#mayBeOut && ['pass', 'exchange', 'withdrawal'].includes(action.type))
      this.#mayBeOut = null;
    if (action.type === 'settle' && score < 0) this.#undouble();
    if (action.type === 'settle' && score > 0 && (written.score ?? figure) === undefined)
      this.#doubledAt = this.events.length;
    this.totals[player] = total;
    this.events.push({ player, rack, score, total, line, ...action } as GameEvent);
  }

  #apply(written: WrittenEvent, player: number, warn: (message: string) => void): Outcome {
    const { action } = written;
    switch (action.type) {
      case 'play': {
        const { play, words, cells, tiles } = judgeWritten(this.cells, action, written, warn);
        this.cells = cells;
        return { what: formatMove(play), worth: [play.score], tiles, action: { type: 'play', play, words } };
      }
      case 'exchange':
        return { what: 'An exchange', worth: [0], tiles: action.tiles, action };
      case 'settle': {
        const points = sumOfTiles(action.tiles);
        const isGain =
          written.score === undefined ? this.#mayBeOut === player && written.rack.length === 0 : written.score > 0;
        return { what: 'The leftover rack', worth: isGain ? [points, 2 * points] : [0 - points], tiles: [], action };
      }
      case 'withdrawal':
        return { what: 'The withdrawal', worth: [0 - this.#withdraw(player)], tiles: [], action };
      case 'pass':
        return { what: 'A pass', worth: [0], tiles: [], action };
      default:
        return { what: action.type === 'bonus' ? 'A challenge bonus' : 'A time penalty', worth: [], tiles: [], action };
    }
  }

  /** Where the others lose their leftovers, the player who went out gains them only once. */
  #undouble(): void {
    if (this.#doubledAt === null) return;
    const event = this.events[this.#doubledAt];
    this.events[this.#doubledAt] = { ...event, score: event.score / 2, total: event.total - event.score / 2 };
    this.totals[event.player] -= event.score / 2;
    this.#doubledAt = null;
  }

  /** Quackle deducts only one rack from a game that stalled. */
  checkEnding(nicknames: readonly string[]): void {
    const settlements = this.events.filter(({ type }) => type === 'settle');
    if (settlements.length === 0 || settlements.some(isGoingOut)) return;
    nicknames.forEach((nickname, seat) => {
      if (settlements.some(({ player }) => player === seat)) return;
      const message = `Nobody went out, but the deduction for ${nickname}'s leftover tiles is missing.`;
      this.warnings.push({ line: settlements[0].line, message });
    });
  }

  #withdraw(player: number): number {
    const lastPlay = this.#lastPlay;
    if (lastPlay?.player !== player) throw new ScrabbleError('BAD_FILE', 'This player has no last play to withdraw.');
    this.cells = lastPlay.cellsBefore;
    this.#lastPlay = null;
    return lastPlay.score;
  }
}
