import { RECORDS } from '../messages/records';
import { say } from '../messages/message';
import { requireOptions, requireInteger } from '../support/arguments';
import { boardWith } from '../board/board';
import { editionOf, type Edition, type EditionOptions } from '../editions/edition';
import { inContext, printable, quote, ScrabbleError } from '../support/errors';
import { isMove } from '../game/rules/public-state';
import { MOST_PLAYERS } from '../game/rules/rules';
import { linesOf, type EncodingOptions } from '../support/text-file';
import { FREE_TEXT, isPlainlyMarkup } from './free-text';
import { isUnmarkedEvent, readEvent, type WrittenEvent } from './gcg-event';
import { gcgText } from './gcg-text';
import type { GameEvent, GameRecord, Pragma } from './game-record';
import { pragmasIn, readDescription, rulesIn, withoutRemark, type OwnFacts } from './own-facts';
import { Scorer } from './scorer';
import { startIn } from './log';
import { editionFrom, type Setting } from '../editions/stated';

/** Options of {@link parseGCG}. An `edition` outranks the one that the record names, which is English if it names none. */
export interface ParseGCGOptions extends EditionOptions, EncodingOptions {}

function withNotes(plain: GameEvent, all: readonly string[] = []): GameEvent {
  const [event, rest] = withoutRemark(plain, all);
  const notes = rest.map((note) => note.trimStart());
  return notes.length > 0 ? { ...event, note: notes.join('\n'), ...(notes.length > 1 && { notes }) } : event;
}

function resignation(player: number, total: number, line: number, isOnTime: boolean): GameEvent {
  return { player, rack: [], score: 0, total, line, type: 'resign', ...(isOnTime && { onTime: true }) };
}

class GcgReader {
  readonly #players: { nickname: string; name: string }[] = [];
  readonly #pragmas: Pragma[] = [];
  readonly #scorer: Scorer;
  readonly #events: GameEvent[];
  /** The notes on each event, by its index. */
  readonly #notes = new Map<number, string[]>();
  /** The note or other free text that is still being read. */
  #open: { name: string; lines: string[] } | null = null;
  #lastMover = -1;
  /** What the description says besides its text, and its line. */
  #own: { facts: OwnFacts; line: number } = { facts: {}, line: 0 };

  constructor(
    readonly edition: Edition,
    settings: readonly Setting[],
  ) {
    this.#scorer = new Scorer(edition, startIn(edition, settings));
    this.#events = this.#scorer.events;
  }

  read(text: string, line: number): void {
    const trimmed = text.trim();
    const event = /^>(\S*):(.*)$/.exec(trimmed) ?? /^>([^:]*):(.*)$/.exec(trimmed);
    const isIndentedText = this.#open && /^\s/.test(text) && !isPlainlyMarkup(trimmed, this.#nicknames);
    if (isIndentedText || !/^[#>]/.test(trimmed)) return this.#readUnmarked(text, line);

    this.#closeText();
    if (trimmed.startsWith('#')) return this.#readPragma(trimmed, line);
    if (!event) throw new ScrabbleError('BAD_FILE', RECORDS.noNickname);
    const written = readEvent(this.edition, event[2]);
    this.#scorer.follow(written, this.#whoMade(written, event[1]), line);
  }

  finish(): GameRecord {
    this.#closeText();
    const players = [...this.#players];
    const absent = players.length < 2 ? players.length : players.findIndex((player) => !player);
    if (absent !== -1) throw new ScrabbleError('BAD_FILE', RECORDS.missingPlayer({ number: absent + 1 }));
    const scorer = this.#scorer;
    scorer.checkEnding(players.map(({ nickname }) => printable(nickname)));
    const events = this.#events.map((event, place) => withNotes(event, this.#notes.get(place)));
    const { facts, line } = this.#own;
    return inContext('BAD_FILE', RECORDS.line({ line }), () => ({
      players: players.map((player, seat) => ({ ...player, score: scorer.publicState.scores[seat] })),
      events: this.#withResignation(events),
      board: boardWith({ edition: this.edition, cells: scorer.publicState.cells, words: null }),
      warnings: scorer.warnings,
      pragmas: this.#pragmas,
      ...(facts.rules && { rules: rulesIn(this.edition, facts) }),
      ...(facts.finished && { finished: true }),
    }));
  }

  /** Adds the resignation that the description states. It goes after every event but the overtime penalties. */
  #withResignation(events: GameEvent[]): GameEvent[] {
    const { facts, line } = this.#own;
    const loser = facts['lost-on-time'] ?? facts.resigned;
    if (loser === undefined) return events;
    const player = requireInteger(loser, 'The player who gave up', 1, this.#players.length) - 1;
    const at = events.findLastIndex(({ type }) => type !== 'penalty') + 1;
    const penalties = events.slice(at).filter((event) => event.player === player);
    const total = penalties.reduce((left, { score }) => left - score, this.#scorer.publicState.scores[player]);
    const event = resignation(player, total, line, facts['lost-on-time'] !== undefined);
    return events.toSpliced(at, 0, withNotes(event, facts.note ? [facts.note] : []));
  }

  #readUnmarked(text: string, line: number): void {
    const trimmed = text.trim();
    // An event that lost its ">" must not vanish into a note.
    if (isUnmarkedEvent(this.edition, trimmed, this.#nicknames)) {
      this.#scorer.warnings.push({ line, message: say(RECORDS.unmarkedEvent) });
    }
    if (this.#open) this.#open.lines.push(trimmed);
    else if (trimmed !== '') {
      throw new ScrabbleError('BAD_FILE', RECORDS.notGcg({ text: quote(trimmed) }));
    }
  }

  #readPragma(text: string, line: number): void {
    const [, name, value] = /^#(\S*)\s*(.*)$/s.exec(text) as RegExpExecArray;
    const key = name.toLowerCase();
    const seat = Number(/^player(\d+)$/.exec(key)?.[1]) - 1;
    if (!Number.isNaN(seat)) this.#addPlayer(seat, value);
    else if (key === 'description') this.#readDescription(value, line);
    else if (FREE_TEXT.includes(key)) this.#open = { name: key, lines: [value] };
    else if ((key === 'resigned' || key === 'lost-on-time') && this.#seatsOf(value).length > 0) {
      // Records that earlier releases wrote have these as pragmas.
      const player = this.#whoMade(null, value);
      this.#events.push(resignation(player, this.#scorer.publicState.scores[player], line, key === 'lost-on-time'));
    } else if (key !== 'character-encoding') {
      // The encoding is not kept: by now this is text, and it is always written as UTF-8.
      this.#pragmas.push({ name, value, afterEvents: this.#events.length });
    }
  }

  #readDescription(value: string, line: number): void {
    const { text, facts } = readDescription(value);
    if (text !== '' || !facts) this.#open = { name: 'description', lines: [text] };
    if (!facts) return;
    this.#own = { facts, line };
    this.#pragmas.push(...pragmasIn(facts).map((pragma) => ({ ...pragma, afterEvents: this.#events.length })));
  }

  #addPlayer(seat: number, value: string): void {
    const [, nickname, name] = /^(\S*)\s*(.*)$/s.exec(value) as RegExpExecArray;
    if (seat < 0 || seat >= MOST_PLAYERS)
      throw new ScrabbleError('BAD_FILE', RECORDS.playerNumber({ most: MOST_PLAYERS }));
    if (nickname === '') throw new ScrabbleError('BAD_FILE', RECORDS.unnamedPlayer({ number: seat + 1 }));
    if (this.#players[seat]) throw new ScrabbleError('BAD_FILE', RECORDS.playerTwice({ number: seat + 1 }));
    this.#players[seat] = { nickname, name: name || nickname };
  }

  #closeText(): void {
    if (!this.#open) return;
    const { name, lines } = this.#open;
    const value = lines.join('\n').trim();
    const last = this.#events.length - 1;
    if (name === 'note' && last >= 0) {
      const notes = this.#notes.get(last) ?? [];
      // A line break at the start is kept for now, since it tells a person's note from a remark of ours.
      if (value) notes.push(lines.join('\n').trimEnd());
      this.#notes.set(last, notes);
    } else this.#pragmas.push({ name, value, afterEvents: this.#events.length });
    this.#open = null;
  }

  get #nicknames(): string[] {
    return this.#players.map(({ nickname }) => nickname);
  }

  #seatsOf(nickname: string): number[] {
    return this.#players.flatMap((player, seat) => (player.nickname === nickname.trim() ? seat : []));
  }

  /** Where players share a nickname, the order of play and the running totals tell them apart. */
  #whoMade(event: WrittenEvent | null, nickname: string): number {
    const seats = this.#seatsOf(nickname);
    if (seats.length === 0) throw new ScrabbleError('BAD_FILE', RECORDS.unknownPlayer({ nickname: quote(nickname) }));
    const isTurn = !event || isMove(event.action);
    const isOwnRack =
      event?.action.type === 'settle' && (event.score === undefined ? event.rack.length > 0 : event.score < 0);
    const next = seats.find((seat) => seat > this.#lastMover) ?? seats[0];
    const byOrder = isTurn || isOwnRack || !seats.includes(this.#lastMover) ? next : this.#lastMover;
    const addsUp = (seat: number): boolean =>
      event?.total === undefined || this.#scorer.publicState.scores[seat] + (event.score ?? 0) === event.total;
    const player = [byOrder, ...seats].find(addsUp) ?? byOrder;
    if (isTurn || isOwnRack) this.#lastMover = player;
    return player;
  }
}

/** The pragmas, which must be known before any event can be read. An indented one may be part of a note. */
function settingsIn(lines: readonly string[]): Setting[] {
  const margin = lines.find((text) => text.trim() !== '')?.search(/\S/) ?? 0;
  return lines.flatMap((text, at) => {
    const [, indent, name, value] = /^(\s*)#(\S+)(.*)$/s.exec(text) ?? [];
    if (!name || indent.length > margin) return [];
    const place = say(RECORDS.line({ line: at + 1 }));
    const { facts } = /^description$/i.test(name) ? inContext('BAD_FILE', place, () => readDescription(value)) : {};
    return (facts ? pragmasIn(facts) : [{ name, value: value.trim() }]).map((setting) => ({ ...setting, place }));
  });
}

/**
 * Reads a GCG game record from a file's text or bytes. It needs no word list. Each play is laid on a board and scored
 * again. A figure that is left off is worked out, and one that does not add up becomes a warning.
 *
 * @throws `BAD_FILE` naming the line that cannot be read or laid, `TOO_LARGE` above 1 MB, or `BAD_INPUT`.
 */
export function parseGCG(file: string | Uint8Array, options: ParseGCGOptions = {}): GameRecord {
  const { edition, encoding } = requireOptions(options);
  const lines = [...linesOf(gcgText(file, encoding, edition))];
  const settings = settingsIn(lines);
  const reader = new GcgReader(edition === undefined ? editionFrom(settings) : editionOf(edition), settings);
  lines.forEach((text, at) => {
    const line = at + 1;
    inContext('BAD_FILE', RECORDS.line({ line }), () => reader.read(text.replace(/[\u2028\u2029]/g, ' '), line));
  });
  return reader.finish();
}
