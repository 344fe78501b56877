// The conversation of a scorekeeper in the terminal. Scorekeeper has the rules.
import { review } from '../../analysis/review/review';
import type { Move } from '../../board/move';
import { exchangedIn } from '../../board/notation';
import { isMove } from '../../game/rules/public-state';
import type { EntryOptions, Scorekeeper } from '../../game/scorekeeper/scorekeeper';
import type { TurnEvent } from '../../game/events';
import { describeJudgement } from '../../records/describe';
import {
  describeCorrection,
  describeLastEntry,
  describeUndoable,
  firstOutOfOrder,
} from '../../records/describe-scores';
import { requireUnfinished } from '../../support/arguments';
import { orRefusal, ScrabbleError } from '../../support/errors';
import { colors, print } from '../terminal/output';
import type { Prompt } from '../terminal/prompt';
import { reviewSheet, scoreSheet } from '../terminal/score-sheet';
import { wrap } from '../terminal/text';
import { blankQuestion } from './blank-question';
import { drawGame, nameOf, namesOf } from '../terminal/draw-game';
import { keepInstructions } from './instructions';
import { eventOf, readChallenge, readLeftovers, seatOf, splitMove, withoutNone } from './scores-input';
import type { SaveFile } from '../files/save-file';
import { Saving } from './saving';
import { Screen } from '../terminal/screen';
import { checkWords, defineWord, describeUnseen, exportRecord, lookUp } from './side-commands';
import { readTypedInput, type Commands } from './typed-input';

type TypedMove = EntryOptions & { text: string };
type Enter = (move: Move | string, options: EntryOptions) => TurnEvent;

export class KeepSession {
  readonly #keeper: Scorekeeper;
  readonly #prompt: Prompt;
  readonly #screen: Screen;
  readonly #saving: Saving;
  #messages = ['Enter each play, such as "8H WORD" across or "H8 WORD" down, or type "help".'];
  #hasChanged = true;
  #hasQuit = false;
  /** The leftovers that were just refused, which "insist" would count. */
  #doubted: string[] | null = null;

  constructor(keeper: Scorekeeper, saveFile: SaveFile, prompt: Prompt) {
    this.#keeper = keeper;
    this.#prompt = prompt;
    this.#screen = new Screen(prompt);
    this.#saving = new Saving(keeper, saveFile, prompt);
  }

  async run(): Promise<void> {
    if (this.#keeper.result) this.#messages = [];
    this.#say(this.#saving.begin());
    try {
      while (!this.#hasQuit) await this.#takeEntry();
      this.#saving.end();
    } finally {
      this.#screen.close();
    }
    if (this.#keeper.result && this.#prompt.canRedraw) print(drawGame(this.#keeper, []));
    this.#saving.sayGoodbye('keep');
  }

  async #takeEntry(): Promise<void> {
    const keeper = this.#keeper;
    const messages = this.#messages.splice(0).flatMap((message) => wrap(message));
    if (this.#hasChanged || this.#prompt.canRedraw) this.#screen.show([...drawGame(keeper, []), ...messages]);
    else print(messages);
    this.#hasChanged = false;
    const line = await this.#prompt.ask(
      keeper.result
        ? 'Type review, export FILE, undo or help, or Enter to leave> '
        : `${nameOf(keeper, keeper.turn)}'s move> `,
    );
    this.#hasQuit = line === null || (line === '' && keeper.result !== null);
    // A stray Enter must not cost anyone a turn.
    if (!line) return;
    try {
      const typed = this.#moveIn(line);
      const input = typed ? null : readTypedInput(keeper.edition.alphabet, line, this.#commands);
      if (typed) await this.#play(typed);
      else if (input && 'command' in input) await this.#commands[input.command](input.argument, input.isDoubled);
    } catch (error) {
      if (!(error instanceof ScrabbleError)) throw error;
      this.#say(colors.red(error.message));
    }
  }

  /** A move, perhaps followed by "rack TILES" or "by NAME"; null for a command. */
  #moveIn(line: string): TypedMove | null {
    const typed = splitMove(this.#keeper, line);
    if (exchangedIn(typed.text)) return typed;
    // An empty line is a pass only in a game.
    const input = readTypedInput(this.#keeper.edition.alphabet, typed.text || line, this.#commands);
    return 'move' in input ? typed : null;
  }

  #say(message: string | null): void {
    if (message) this.#messages.push(message);
  }

  #changed(message: string | null): void {
    this.#hasChanged = true;
    this.#doubted = null;
    this.#say(this.#saving.save() ?? message);
  }

  /** Enters a move, after asking whether its small letters are blanks if they may be. Null if that gets no answer. */
  async #enter({ text, ...options }: TypedMove, enter: Enter): Promise<TurnEvent | null> {
    const question = exchangedIn(text) ? null : blankQuestion(this.#keeper, text, (move) => enter(move, options));
    if (!question) return enter(text, options);
    if (!this.#prompt.isInteractive) {
      // The next piped line is a move, and no answer. So this goes by the library's rule, and says what that gave.
      const turn = enter(text, options);
      this.#say(`${question.text} Taken as ${turn.type === 'play' && turn.play.blanks.length > 0 ? 'yes' : 'no'}.`);
      return turn;
    }
    const answer = (await this.#prompt.ask(`${question.text} (y/n) `)) ?? '';
    if (/^(y|yes|n|no)$/i.test(answer)) return enter(/^y/i.test(answer) ? question.ifBlank : question.ifNot, options);
    this.#say('That was neither y nor n, so nothing was entered.');
    return null;
  }

  async #play(typed: TypedMove): Promise<void> {
    const turn = await this.#enter(typed, (move, options) => this.#keeper.play(move, options));
    if (turn) this.#entered(turn.unlistedWords ? colors.yellow : String);
  }

  #entered(color: (text: string) => string = String): void {
    this.#changed(color(describeLastEntry(this.#keeper, namesOf(this.#keeper))));
  }

  /** Tells all that came of a correction. */
  #corrected(before: readonly TurnEvent[]): void {
    const [{ events }, names] = [this.#keeper, namesOf(this.#keeper)];
    this.#changed(describeCorrection(before, events, names));
    const stray = firstOutOfOrder(events, names);
    if (!stray) return;
    const advice = `If it and the later turns went in order, type "reassign ${stray.turn} ${stray.expected + 1} onward".`;
    this.#say(colors.yellow(`${stray.message} ${advice}`));
  }

  async #correctOrInsert(command: 'correct' | 'insert', line: string): Promise<void> {
    const keeper = this.#keeper;
    const { events } = keeper;
    const [, turn, rest] = /^(\d+)\s+(.+)$/.exec(line) ?? [];
    const typed = rest ? this.#moveIn(rest) : null;
    if (!typed)
      throw new ScrabbleError('BAD_INPUT', `Give a turn from "history" and its move, as in "${command} 3 8H WORD".`);
    const isNewLast = command === 'insert' && Number(turn) === events.filter(isMove).length + 1;
    const event = isNewLast ? events.length : eventOf(keeper, turn);
    if (await this.#enter(typed, (move, options) => keeper[command](event, move, options))) this.#corrected(events);
  }

  #remove(line: string): void {
    const keeper = this.#keeper;
    const { events } = keeper;
    const [isRead, kind = '', number] = /^(challenge|penalty|finish)?\s*(\d+)?$/.exec(line.toLowerCase()) ?? [];
    if (!isRead || (kind === 'challenge' && !number))
      throw new ScrabbleError(
        'BAD_INPUT',
        'Type "remove 3", "remove challenge 3", "remove penalty" or "remove finish".',
      );
    if (kind === 'challenge') keeper.removeChallenge(eventOf(keeper, number));
    else if (kind === '') keeper.remove(eventOf(keeper, number));
    else {
      const found = events.filter(({ type }) => type === (kind === 'finish' ? 'settle' : kind));
      const event = events.indexOf(found[number ? Number(number) - 1 : found.length - 1]);
      if (event === -1) throw new ScrabbleError('BAD_INPUT', `"history" lists no such ${kind}. Try "undo".`);
      keeper.remove(event);
    }
    this.#corrected(events);
  }

  #penalize(command: 'overtime' | 'overdraw', line: string): void {
    const [, name, points] = /^(.+?)\s+-?(\d+)$/.exec(line) ?? [];
    if (!name) throw new ScrabbleError('BAD_INPUT', `Give the player and the points lost, as in "${command} NAME 10".`);
    this.#keeper.penalize(seatOf(this.#keeper, name), Number(points), { overdraw: command === 'overdraw' });
    this.#entered();
  }

  #finish(leftovers: string[]): void {
    const keeper = this.#keeper;
    const tried = orRefusal(() => ({ ok: true as const, result: keeper.finish(leftovers) }));
    if (tried.ok) return this.#changed(null);
    const canInsist = orRefusal(() => ({ ok: keeper.finish(leftovers, { insist: true }) })).ok;
    if (canInsist) keeper.undo();
    this.#doubted = canInsist ? leftovers : null;
    const advice = canInsist ? ' Mend the tiles or a turn, or type "insist" to count these all the same.' : '';
    throw new ScrabbleError(tried.code, tried.message + advice);
  }

  /** Null if the input ends first. */
  async #askLeftovers(): Promise<string[] | null> {
    const leftovers = [];
    for (const name of namesOf(this.#keeper)) {
      const tiles = await this.#prompt.ask(`${name}'s leftover tiles, or Enter for none: `);
      if (tiles === null) return null;
      leftovers.push(withoutNone(tiles));
    }
    return leftovers;
  }

  readonly #commands: Commands = {
    exchange: () => {
      throw new ScrabbleError('BAD_INPUT', 'Say how many tiles or which, as in "exchange 3" or "exchange UUV".');
    },
    challenge: (line) => {
      const { events } = this.#keeper;
      const options = readChallenge(this.#keeper, line);
      this.#keeper.challenge(options);
      if (options.event === undefined && events.at(-1)?.type !== 'penalty') this.#entered();
      else this.#corrected(events);
    },
    overtime: (line) => this.#penalize('overtime', line),
    overdraw: (line) => this.#penalize('overdraw', line),
    correct: (line) => this.#correctOrInsert('correct', line),
    insert: (line) => this.#correctOrInsert('insert', line),
    remove: (line) => this.#remove(line),
    reassign: (line) => {
      const keeper = this.#keeper;
      const { events } = keeper;
      const [, turn, name, onward] = /^(\d+)\s+(.+?)(\s+onwards?)?$/i.exec(line) ?? [];
      if (!turn)
        throw new ScrabbleError('BAD_INPUT', 'Give a turn from "history" and its player, as in "reassign 3 NAME".');
      keeper.reassign(eventOf(keeper, turn), seatOf(keeper, name), { onward: onward !== undefined });
      this.#corrected(events);
    },
    finish: async (line) => {
      requireUnfinished(this.#keeper);
      const leftovers = line ? readLeftovers(this.#keeper, line) : await this.#askLeftovers();
      if (leftovers) this.#finish(leftovers);
    },
    insist: () => {
      if (!this.#doubted) throw new ScrabbleError('BAD_INPUT', 'There is no refused finish to insist on.');
      this.#keeper.finish(this.#doubted, { insist: true });
      this.#changed(null);
    },
    undo: () => {
      const what = describeUndoable(this.#keeper, namesOf(this.#keeper));
      this.#keeper.undo();
      this.#changed(`Took back ${what}.`);
    },
    judge: (words) => this.#say(describeJudgement(lookUp(this.#keeper, words).every(({ isValid }) => isValid))),
    check: (words) => this.#say(checkWords(this.#keeper, words)),
    define: (word) => this.#say(defineWord(this.#keeper, word)),
    unseen: () => this.#say(describeUnseen(this.#keeper.unseen())),
    history: () => this.#screen.page(scoreSheet(this.#keeper.events, namesOf(this.#keeper))),
    review: () => this.#screen.page(reviewSheet(review(this.#keeper), namesOf(this.#keeper))),
    save: (path) => this.#say(this.#saving.saveAs(path)),
    export: async (path, isDoubled) => this.#say(await exportRecord(this.#keeper, this.#prompt, path, isDoubled)),
    help: () => this.#screen.page(keepInstructions()),
    quit: async () => {
      this.#hasQuit = await this.#saving.mayQuit();
    },
  };
}
