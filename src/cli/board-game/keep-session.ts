// The conversation of a scorekeeper in the terminal. Scorekeeper has the rules.
import { review } from '../../analysis/review';
import type { Move } from '../../board/move';
import { exchangedIn } from '../../board/notation';
import { isMove } from '../../game/course';
import type { Scorekeeper } from '../../game/scorekeeper';
import type { TurnEvent } from '../../game/turn';
import {
  describeCorrection,
  describeEntry,
  describeEvent,
  describeJudgement,
  describeLastEntry,
} from '../../records/describe';
import { requireUnfinished } from '../../support/arguments';
import { ScrabbleError } from '../../support/errors';
import { colors, print } from '../output';
import type { Prompt } from '../terminal/prompt';
import { reviewSheet, scoreSheet } from '../terminal/score-sheet';
import { fit, wrap } from '../terminal/text';
import { drawGame, nameOf, namesOf } from './draw-game';
import { keepInstructions } from './instructions';
import type { SaveFile } from './save-file';
import { Saving } from './saving';
import { Screen } from './screen';
import { checkWords, defineWord, describeUnseen, exportRecord, lookUp } from './side-commands';
import { readTypedInput, type Commands } from './typed-input';

const RULINGS: ReadonlyMap<string, boolean | undefined> = new Map([
  ['', undefined],
  ['off', true],
  ['stands', false],
]);
/** What is typed for a player with no tiles left. */
const NONE = '-';

export class KeepSession {
  readonly #keeper: Scorekeeper;
  readonly #prompt: Prompt;
  readonly #screen: Screen;
  readonly #saving: Saving;
  #messages = ['Enter each play, such as "8H WORD" across or "H8 WORD" down, or type "help".'];
  #hasChanged = true;
  #hasQuit = false;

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
        ? 'Type review, export FILE or undo, or Enter to leave> '
        : `${nameOf(keeper, keeper.turn)}'s move> `,
    );
    this.#hasQuit = line === null || (line === '' && keeper.result !== null);
    // A stray Enter must not cost anyone a turn.
    if (!line) return;
    try {
      const typed = this.#moveIn(line);
      const input = typed ? null : readTypedInput(keeper.edition.alphabet, line, this.#commands);
      if (typed) this.#entered(keeper.play(typed.move, typed));
      else if (input && 'command' in input) await this.#commands[input.command](input.argument, input.isDoubled);
    } catch (error) {
      if (!(error instanceof ScrabbleError)) throw error;
      this.#say(colors.red(error.message));
    }
  }

  /** A move, perhaps followed by "rack TILES"; null for a command. */
  #moveIn(line: string): { move: Move | string; rack?: string } | null {
    const { edition } = this.#keeper;
    const [, text = line, rack] = /^(.+)\s+rack\s+(\S+)$/i.exec(line) ?? [];
    if (exchangedIn(text)) return { move: text, rack };
    const input = readTypedInput(edition.alphabet, text, this.#commands);
    return 'move' in input ? { move: input.move, rack } : null;
  }

  #say(message: string | null): void {
    if (message) this.#messages.push(message);
  }

  #changed(message: string | null): void {
    this.#hasChanged = true;
    this.#say(this.#saving.save() ?? message);
  }

  #entered(turn: TurnEvent, prefix = ''): void {
    const news = prefix + describeEntry(turn, nameOf(this.#keeper, turn.player));
    this.#changed(turn.unlistedWords ? colors.yellow(news) : news);
  }

  /** Null if the input ends first. */
  async #askLeftovers(): Promise<string[] | null> {
    const leftovers = [];
    for (const name of namesOf(this.#keeper)) {
      const tiles = await this.#prompt.ask(`${name}'s leftover tiles, or Enter for none: `);
      if (tiles === null) return null;
      leftovers.push(tiles.replace(/[\s,]/g, ''));
    }
    return leftovers;
  }

  readonly #commands: Commands = {
    exchange: () => {
      throw new ScrabbleError('BAD_INPUT', 'Say how many tiles or which, as in "exchange 3" or "exchange UUV".');
    },
    challenge: (ruling) => {
      if (!RULINGS.has(ruling.toLowerCase()))
        throw new ScrabbleError(
          'BAD_INPUT',
          'Type "challenge", or decide it yourselves with "challenge off" or "challenge stands".',
        );
      this.#keeper.challenge({ upheld: RULINGS.get(ruling.toLowerCase()) });
      this.#changed(describeLastEntry(this.#keeper, namesOf(this.#keeper)));
    },
    correct: (typed) => {
      const [, turn, rest] = /^(\d+)\s+(.+)$/.exec(typed) ?? [];
      const entry = rest ? this.#moveIn(rest) : null;
      if (!entry)
        throw new ScrabbleError('BAD_INPUT', 'Give a turn from "history" and its move, as in "correct 3 8H WORD".');
      const { events } = this.#keeper;
      const event = events.indexOf(events.filter(isMove)[Number(turn) - 1]);
      if (event === -1) throw new ScrabbleError('BAD_INPUT', `There is no turn ${fit(turn, 9)}. "history" lists them.`);
      this.#entered(this.#keeper.correct(event, entry.move, entry), `Turn ${Number(turn)} is now: `);
      this.#say(describeCorrection(events, this.#keeper.events, event));
    },
    finish: async (typed) => {
      requireUnfinished(this.#keeper);
      const leftovers = typed ? typed.split(/[\s,]+/) : await this.#askLeftovers();
      const { length } = this.#keeper.players;
      if (!leftovers) return;
      if (leftovers.length !== length)
        throw new ScrabbleError(
          'BAD_INPUT',
          `Give the tiles of each of the ${length} players in order, with ${NONE} for none.`,
        );
      this.#keeper.finish(leftovers.map((tiles) => (tiles === NONE ? '' : tiles)));
      this.#changed(null);
    },
    undo: () => {
      const wasOver = this.#keeper.result !== null;
      const [event] = this.#keeper.undo();
      const what = wasOver
        ? 'the finish'
        : event && isMove(event)
          ? `${nameOf(this.#keeper, event.player)}'s ${describeEvent(event)}`
          : 'the challenge';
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
