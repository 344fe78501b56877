import { boardWith } from '../board/board';
import { inContext, printable, quote, ScrabbleError } from '../errors';
import { MOST_PLAYERS } from '../game/setup';
import { linesOf, readText, type FileKind } from '../words/text-file';
import { FREE_TEXT, isPlainlyMarkup } from './free-text';
import { readEvent, type WrittenEvent } from './gcg-event';
import { RESIGNATION, type GameEvent, type GameRecord, type Pragma } from './record';
import { Scorer } from './scorer';
import { requireStandard } from './variants';

export const GAME_RECORD: FileKind = { name: 'game record', megabytes: 1 };

class GcgReader {
  readonly #players: { nickname: string; name: string }[] = [];
  readonly #events: GameEvent[] = [];
  readonly #pragmas: Pragma[] = [];
  readonly #scorer = new Scorer();
  /** The note or other free text that is still being read. */
  #open: { name: string; lines: string[] } | null = null;
  #lastMover = -1;

  read(text: string, line: number): void {
    const trimmed = text.trim();
    const event = /^>(\S*):(.*)$/.exec(trimmed) ?? /^>([^:]*):(.*)$/.exec(trimmed);
    const isIndentedText =
      this.#open &&
      /^\s/.test(text) &&
      !isPlainlyMarkup(
        trimmed,
        this.#players.map(({ nickname }) => nickname),
      );
    if (isIndentedText || !/^[#>]/.test(trimmed)) return this.#readUnmarked(text, line);

    this.#closeText();
    if (trimmed.startsWith('#')) return this.#readPragma(trimmed, line);
    if (!event) throw new ScrabbleError('BAD_FILE', 'An event must start with a nickname and a colon, as in ">ann:".');
    const written = readEvent(event[2]);
    this.#events.push(this.#scorer.follow(written, this.#whoMade(written, event[1]), line));
  }

  finish(): GameRecord {
    this.#closeText();
    const players = [...this.#players];
    const absent = players.length < 2 ? players.length : players.findIndex((player) => !player);
    if (absent !== -1)
      throw new ScrabbleError('BAD_FILE', `This is not a whole GCG record: it has no #player${absent + 1} line.`);
    const scorer = this.#scorer;
    scorer.checkEnding(
      this.#events,
      players.map(({ nickname }) => printable(nickname)),
    );
    return {
      players: players.map((player, seat) => ({ ...player, score: scorer.totals[seat] ?? 0 })),
      events: this.#events,
      board: boardWith({ cells: scorer.cells, dictionary: null }),
      warnings: scorer.warnings,
      pragmas: this.#pragmas,
    };
  }

  #readUnmarked(text: string, line: number): void {
    const trimmed = text.trim();
    // An event that lost its ">" must not vanish into a note.
    const [, nickname] = /^(\S+):.*\s[+-]\d+\s+-?\d+$/.exec(trimmed.slice(0, 200)) ?? [];
    if (nickname && this.#seatsOf(nickname).length > 0) {
      this.#scorer.warnings.push({ line, message: 'This looks like an event without its ">", and was not counted.' });
    }
    if (this.#open) this.#open.lines.push(trimmed);
    else if (trimmed !== '') {
      throw new ScrabbleError('BAD_FILE', `${quote(trimmed)} is not GCG, in which lines start with # or >.`);
    }
  }

  #readPragma(text: string, line: number): void {
    const [, name, value] = /^#(\S*)\s*(.*)$/s.exec(text) as RegExpExecArray;
    const key = name.toLowerCase();
    const seat = Number(/^player(\d+)$/.exec(key)?.[1]) - 1;
    if (!Number.isNaN(seat)) this.#addPlayer(seat, value);
    else if (FREE_TEXT.includes(key)) this.#open = { name: key, lines: [value] };
    else if (key === RESIGNATION && this.#seatsOf(value).length > 0) {
      const player = this.#whoMade(null, value);
      this.#events.push({ player, rack: [], score: 0, total: this.#scorer.totals[player] ?? 0, line, type: 'resign' });
    } else if (key !== 'character-encoding') {
      // The encoding is not kept: by now this is text, and it is always written as UTF-8.
      requireStandard(key, value);
      this.#pragmas.push({ name, value, afterEvents: this.#events.length });
    }
  }

  #addPlayer(seat: number, value: string): void {
    const [, nickname, name] = /^(\S*)\s*(.*)$/s.exec(value) as RegExpExecArray;
    if (seat < 0 || seat >= MOST_PLAYERS)
      throw new ScrabbleError('BAD_FILE', `Players are numbered from 1 to ${MOST_PLAYERS}.`);
    if (nickname === '') throw new ScrabbleError('BAD_FILE', `#player${seat + 1} has no nickname.`);
    if (this.#players[seat])
      throw new ScrabbleError('BAD_FILE', `#player${seat + 1} is given twice. A file holds one game.`);
    this.#players[seat] = { nickname, name: name || nickname };
  }

  #closeText(): void {
    if (!this.#open) return;
    const { name, lines } = this.#open;
    const value = lines.join('\n').trim();
    const last = this.#events.at(-1);
    if (name === 'note' && last) {
      this.#events[this.#events.length - 1] = {
        ...last,
        note: last.note && value ? `${last.note}\n${value}` : last.note || value,
      };
    } else this.#pragmas.push({ name, value, afterEvents: this.#events.length });
    this.#open = null;
  }

  #seatsOf(nickname: string): number[] {
    return this.#players.flatMap((player, seat) => (player.nickname === nickname.trim() ? seat : []));
  }

  /** Where players share a nickname, the order of play and the running totals tell them apart. */
  #whoMade(event: WrittenEvent | null, nickname: string): number {
    const seats = this.#seatsOf(nickname);
    if (seats.length === 0) throw new ScrabbleError('BAD_FILE', `No #player line has the nickname ${quote(nickname)}.`);
    const isTurn = !event || ['play', 'exchange', 'pass'].includes(event.action.type);
    const isOwnRack = event?.action.type === 'settle' && event.score < 0;
    const next = seats.find((seat) => seat > this.#lastMover) ?? seats[0];
    const byOrder = isTurn || isOwnRack || !seats.includes(this.#lastMover) ? next : this.#lastMover;
    const addsUp = (seat: number): boolean => !event || (this.#scorer.totals[seat] ?? 0) + event.score === event.total;
    const player = [byOrder, ...seats].find(addsUp) ?? byOrder;
    if (isTurn || isOwnRack) this.#lastMover = player;
    return player;
  }
}

/**
 * Reads a GCG game record from a file's text or bytes. It needs no word list. Each play is laid on a board and scored
 * again, and a figure that does not add up becomes a warning.
 *
 * @throws `BAD_FILE` naming the line that cannot be read or laid, `TOO_LARGE` above 1 MB, or `BAD_INPUT`.
 */
export function parseGCG(file: string | Uint8Array): GameRecord {
  const reader = new GcgReader();
  let line = 0;
  for (const text of linesOf(readText(file, GAME_RECORD))) {
    line++;
    inContext('BAD_FILE', `Line ${line}`, () => reader.read(text.replace(/[\u2028\u2029]/g, ' '), line));
  }
  return reader.finish();
}
