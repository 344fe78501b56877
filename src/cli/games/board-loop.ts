// What a game, a scorekeeper and duplicate share in the terminal: a board on the screen, a save, and most commands.
import type { Duplicate } from '../../game/duplicate/duplicate';
import type { LiveGame } from '../../game/live';
import { isTimed } from '../../game/play/clock';
import { TERMINAL } from '../../messages/terminal';
import type { Kind } from '../../session/kind';
import type { ScrabbleError } from '../../support/errors';
import type { SaveFile } from '../files/save-file';
import { colors, print } from '../terminal/output';
import type { Prompt } from '../terminal/prompt';
import { Screen } from '../terminal/screen';
import { wrap } from '../terminal/text';
import { GameLoop } from './game-loop';
import { Saving } from './saving';
import { checkWords, defineWord } from './side-commands';
import type { Commands } from './typed-input';

export abstract class BoardLoop<Live extends LiveGame | Duplicate, Action> extends GameLoop<Live, Action> {
  protected readonly screen: Screen;
  protected messages: string[] = [];
  /** Where the screen cannot be redrawn, the board is printed only after a change. */
  protected hasChanged = true;
  readonly #saving: Saving;

  constructor(kind: Kind<Live, Action>, live: Live, file: SaveFile, prompt: Prompt) {
    const saving = new Saving(file, prompt);
    super(kind, live, prompt, { storage: { write: (save) => saving.save(save) } });
    this.#saving = saving;
    this.screen = new Screen(prompt);
  }

  /** The board and what stands beside it. */
  protected abstract picture(): string[];

  override async run(): Promise<void> {
    const saving = this.#saving;
    // A game in the data folder waits for its first move, or it would hide the last real one from --resume.
    if (saving.file.isChosen) await saving.save(this.#save);
    try {
      await super.run();
      // There may be room by now, and a clock has run since the last move.
      if (saving.isBehind || (saving.file.holdsGame && this.#hasClock)) await saving.save(this.#save);
    } finally {
      this.screen.close();
    }
    if (this.live.result && this.prompt.canRedraw) print(this.picture());
    saving.sayGoodbye(this.live.result !== null);
  }

  protected override draw(): void {
    const notice = this.#saving.takeNotice();
    if (notice) this.messages = [colors.yellow(notice)];
    const messages = this.messages.flatMap((message) => wrap(message));
    if (this.hasChanged || this.prompt.canRedraw) this.screen.show([...this.picture(), ...messages]);
    else print(messages);
  }

  protected refuse({ message }: ScrabbleError): void {
    this.say(colors.red(message));
  }

  protected say(message: string): void {
    if (message) this.messages.push(message);
  }

  /** Clears what has been read, and says whether the line leaves the game. */
  protected leavesWith(line: string | null): line is null {
    this.messages = [];
    this.hasChanged = false;
    return (this.hasQuit = line === null || (line === '' && this.live.result !== null));
  }

  get #hasClock(): boolean {
    const { rules } = this.live;
    return 'secondsPerRound' in rules ? rules.secondsPerRound !== null : isTimed(rules);
  }

  get #save(): string {
    return JSON.stringify(this.live);
  }

  protected readonly sharedCommands: Commands = {
    check: (words) => this.say(checkWords(this.live, words)),
    define: (word) => this.say(defineWord(this.live, word)),
    undo: () => this.runner.undo(),
    save: async (path) => this.say(await this.#saving.saveAs(path, this.#save)),
    quit: async () => {
      if (this.#saving.isBehind) await this.#saving.save(this.#save);
      this.hasQuit = !this.#saving.isBehind || (await this.prompt.confirm(TERMINAL.quitUnsaved));
    },
  };
}
