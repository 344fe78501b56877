import { constants } from 'node:os';
import { clearLine, createInterface, cursorTo, type Interface } from 'node:readline';
import { TERMINAL } from '../../messages/terminal';
import { writesFinished } from '../files/write-file';
import { isScreen } from './output';

/** Lines from standard input, typed or piped. Ctrl-C ends the input, as Ctrl-D does. */
export class Prompt {
  /** Whether a person is typing. Scripts get no confirmations or pauses. */
  readonly isInteractive = Boolean(process.stdin.isTTY);
  /** Whether the line being typed can be drawn again. */
  readonly canRedraw = this.isInteractive && isScreen;
  readonly #readline: Interface;
  readonly #lines: AsyncIterator<string>;
  #nextLine: Promise<IteratorResult<string>> | null = null;
  #isClosed = false;
  #isAsking = false;

  /** Runs a conversation, and lets go of the terminal however it ends. */
  static async open(converse: (prompt: Prompt) => Promise<void>): Promise<void> {
    // A listener lets a save finish first, and the screen be restored on the way out.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
      process.on(signal, () => writesFinished().then(() => process.exit(128 + constants.signals[signal])));
    }
    const prompt = new Prompt();
    try {
      await converse(prompt);
    } finally {
      prompt.#readline.close();
      process.stdin.destroy();
    }
  }

  private constructor() {
    this.#readline = createInterface({
      input: process.stdin,
      output: process.stdout,
      terminal: this.canRedraw,
      crlfDelay: Infinity,
    });
    // An iterator queues piped lines, where question() would drop those that come early.
    this.#lines = this.#readline[Symbol.asyncIterator]();
    this.#readline.on('close', () => (this.#isClosed = true));
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** The next line, trimmed; null at the end of the input, or undefined if `interruption` comes first. */
  async ask(question: string): Promise<string | null>;
  async ask(question: string, interruption: Promise<undefined>): Promise<string | null | undefined>;
  async ask(question: string, interruption?: Promise<undefined>): Promise<string | null | undefined> {
    this.#isAsking = true;
    if (this.canRedraw) this.reword(question);
    else process.stdout.write(question);
    this.#nextLine ??= this.#lines.next();
    const result = await Promise.race(interruption ? [this.#nextLine, interruption] : [this.#nextLine]);
    this.#isAsking = false;

    if (result === undefined) {
      this.#dropTypedText();
      return undefined;
    }
    this.#nextLine = null;
    if (result.done || !this.isInteractive) process.stdout.write('\n');
    return result.done ? null : result.value.replace('\ufeff', '').trim();
  }

  async confirm(question: string): Promise<boolean> {
    return !this.isInteractive || /^y(es)?$/i.test((await this.ask(TERMINAL.yesOrNo({ question }))) ?? '');
  }

  /** Changes the question, keeping whatever has been typed and the cursor's place in it. */
  reword(question: string): void {
    if (!this.canRedraw || this.#isClosed) return;
    this.#readline.setPrompt(question);
    this.#readline.prompt(true);
  }

  /** Prints a line without disturbing a question that is waiting for its answer. */
  say(line: string): void {
    const isTyping = this.#isAsking && this.canRedraw && !this.#isClosed;
    if (isTyping) {
      cursorTo(process.stdout, 0);
      clearLine(process.stdout, 0);
    } else if (this.#isAsking) process.stdout.write('\n');
    process.stdout.write(`${line}\n`);
    if (isTyping) this.#readline.prompt(true);
  }

  #dropTypedText(): void {
    if (this.canRedraw && !this.#isClosed) {
      this.#readline.write(null, { ctrl: true, name: 'e' });
      this.#readline.write(null, { ctrl: true, name: 'u' });
    }
    process.stdout.write('\n');
  }
}
