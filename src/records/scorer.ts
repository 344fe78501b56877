// Scores the events of a file as it is read: it works out the figures that are left off, and notes where those that
// are given do not add up.
import type { Cells } from '../board/cells';
import { playText, readWord } from '../board/notation';
import { judge, type Ruling } from '../board/referee';
import { BLANK, type Tile } from '../editions/alphabet';
import type { Edition } from '../editions/edition';
import { advance, isMove, startingState, withdrawablePlay, type PublicState } from '../game/rules/public-state';
import { MOST_PLAYERS } from '../game/rules/rules';
import type { Start } from '../game/rules/position';
import type { RecordAction, TurnAction } from '../game/events';
import { RECORDS } from '../messages/records';
import { say, type Text } from '../messages/message';
import { ScrabbleError } from '../support/errors';
import { subtractTiles } from '../tiles/rack';
import type { GameEvent, RecordWarning } from './game-record';
import type { WrittenAction, WrittenEvent } from './gcg-event';
import { isGoingOut } from './steps';

/** What an event does. `worth` has the scores that would be right for it, the likeliest last. */
interface EventEffect {
  what: Text;
  worth: number[];
  action: TurnAction | RecordAction;
  /** The tiles that it takes from the rack. */
  tiles?: readonly Tile[];
  cells?: Cells;
}

type Warn = (text: Text) => void;

/** Programs write blanks in lower case, and people write whole words so. The score or the rack tells which. */
function judgeWritten(
  edition: Edition,
  cells: Cells,
  { position, word }: WrittenAction & { type: 'play' },
  { rack, score, figure }: WrittenEvent,
  warn: Warn,
): Ruling {
  const strict = judge(edition, cells, { ...position, ...readWord(edition.alphabet, word, true) }, null);
  const { length: blanks } = strict.play.blanks;
  const declared = score ?? figure;
  if (blanks === 0 || declared === strict.play.score) return strict;
  const placement = { ...position, ...readWord(edition.alphabet, word) };
  if (placement.blanks) return strict;
  const plain = judge(edition, cells, placement, null);
  const blanksHeld = rack.filter((tile) => tile === BLANK).length;
  const { missing } = subtractTiles(rack, plain.tiles);
  const typed = missing.length <= blanksHeld ? judge(edition, cells, placement, null, rack) : plain;
  if (declared === typed.play.score) return typed;
  if (blanks <= blanksHeld || (score !== undefined && blanks <= edition.blanks)) return strict;
  if (blanks <= edition.blanks && missing.length > 0) {
    warn(RECORDS.lowerCase({ word }));
  }
  return typed;
}

/** The points that an event was written with, if any. */
function declaredScore(
  { score, figure, action }: WrittenEvent,
  worth: readonly number[],
  before: number,
): number | undefined {
  if (figure === undefined) return score;
  if (action.type === 'penalty') return 0 - figure;
  return !worth.includes(figure) && worth.includes(figure - before) ? figure - before : figure;
}

export class Scorer {
  /** A file need not name its players first, so this has a seat for as many as there can be. */
  publicState: PublicState;
  readonly events: GameEvent[] = [];
  readonly warnings: RecordWarning[] = [];
  /** Whoever made the last play, unless they have had a turn without one since. */
  #mayBeOut: number | null = null;
  /** The index of a going-out event whose points were left off, and so taken to be doubled. */
  #doubledAt: number | null = null;

  constructor(
    readonly edition: Edition,
    start?: Start,
  ) {
    this.publicState = startingState(edition, MOST_PLAYERS, start);
  }

  follow(written: WrittenEvent, player: number, line: number): void {
    const { alphabet, rackSize } = this.edition;
    const warn: Warn = (text) => void this.warnings.push({ line, message: say(text) });
    const before = this.publicState.scores[player];
    const { what, worth, action, tiles = [], cells } = this.#effectOf(written, player, warn);
    const declared = declaredScore(written, worth, before);
    const score = declared ?? worth.at(-1);
    if (score === undefined) throw new ScrabbleError('BAD_FILE', RECORDS.needsPoints({ what }));
    const { rack, total = before + score } = written;

    if (worth.length > 0 && !worth.includes(score))
      warn(RECORDS[worth.length > 1 ? 'worthEither' : 'worth']({ what, worth: worth[0], doubled: worth[1], score }));
    const { missing } = subtractTiles(rack, tiles);
    // A short rack may just be incomplete.
    if (rack.length + missing.length > rackSize && missing.length > 0) {
      warn(RECORDS.notInRack({ rack: alphabet.write(rack), tile: alphabet.nameOf(missing[0]) }));
    }
    if (before + score !== total) warn(RECORDS.wrongTotal({ sum: before + score, total }));

    if (action.type === 'play') this.#mayBeOut = player;
    else if (player === this.#mayBeOut && (isMove(action) || action.type === 'withdrawal')) this.#mayBeOut = null;
    if (action.type === 'settle' && score < 0) this.#undouble();
    if (action.type === 'settle' && score > 0 && declared === undefined) this.#doubledAt = this.events.length;
    const event = { player, rack: alphabet.namesOf(rack), score, total, line, ...action } as GameEvent;
    this.events.push(event);
    this.publicState = advance(this.publicState, event, cells);
  }

  /** Warns of each missing deduction in a game that stalled, since Quackle writes only one. */
  checkEnding(nicknames: readonly string[]): void {
    const settlements = this.events.filter(({ type }) => type === 'settle');
    if (settlements.length === 0 || settlements.some(isGoingOut)) return;
    nicknames.forEach((nickname, seat) => {
      if (settlements.some(({ player }) => player === seat)) return;
      this.warnings.push({ line: settlements[0].line, message: say(RECORDS.noDeduction({ nickname })) });
    });
  }

  #effectOf(written: WrittenEvent, player: number, warn: Warn): EventEffect {
    const { edition, publicState } = this;
    const { action } = written;
    switch (action.type) {
      case 'play': {
        const { play, words, cells, tiles } = judgeWritten(edition, publicState.cells, action, written, warn);
        return { what: playText(play), worth: [play.score], action: { type: 'play', play, words }, tiles, cells };
      }
      case 'exchange': {
        const { tiles } = action;
        const names = edition.alphabet.namesOf(tiles);
        return { what: RECORDS.exchange, worth: [0], action: { ...action, tiles: names }, tiles };
      }
      case 'settle': {
        const points = edition.pointsOn(action.tiles);
        const isGain =
          written.score === undefined ? this.#mayBeOut === player && written.rack.length === 0 : written.score > 0;
        const worth = isGain ? [points, 2 * points] : [0 - points];
        const tiles = edition.alphabet.namesOf(action.tiles);
        return { what: RECORDS.leftovers, worth, action: { ...action, tiles } };
      }
      case 'withdrawal':
        return { what: RECORDS.withdrawal, worth: [0 - withdrawablePlay(publicState, player).score], action };
      case 'pass':
        return { what: RECORDS.pass, worth: [0], action };
      default:
        return { what: action.type === 'bonus' ? RECORDS.bonus : RECORDS.penalty, worth: [], action };
    }
  }

  /** Where the others lose their leftovers, the player who went out gains them only once. */
  #undouble(): void {
    if (this.#doubledAt === null) return;
    const doubled = this.events[this.#doubledAt];
    const score = doubled.score / 2;
    this.events[this.#doubledAt] = { ...doubled, score, total: doubled.total - score };
    const total = this.publicState.scores[doubled.player] - score;
    this.publicState = advance(this.publicState, { ...doubled, total });
    this.#doubledAt = null;
  }
}
