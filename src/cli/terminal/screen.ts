import { TERMINAL } from '../../messages/terminal';
import { print } from './output';
import type { Prompt } from './prompt';

const ENTER_OWN_SCREEN = '\x1b[?1049h';
const LEAVE_OWN_SCREEN = '\x1b[?1049l';
const CLEAR = '\x1b[H\x1b[2J';

/**
 * At a terminal the game takes a screen of its own, as an editor does, so that no rack stays in the scrollback for
 * the next player to find. Anywhere else it just prints one thing after another.
 */
export class Screen {
  readonly #prompt: Prompt;
  #isOpen = false;

  constructor(prompt: Prompt) {
    this.#prompt = prompt;
  }

  show(lines: readonly string[]): void {
    if (this.#prompt.canRedraw && !this.#isOpen) {
      this.#isOpen = true;
      process.stdout.write(ENTER_OWN_SCREEN);
      process.once('exit', () => this.close());
    }
    process.stdout.write(this.#isOpen ? CLEAR : '\n');
    print(lines);
  }

  /** Shows a long text a screenful at a time. */
  async page(lines: readonly string[]): Promise<void> {
    if (!this.#isOpen) return print(lines);
    const height = Math.max(5, (process.stdout.rows || 24) - 2);
    for (let first = 0; first < lines.length; first += height) {
      this.show([...lines.slice(first, first + height), '']);
      const next = first + height < lines.length ? TERMINAL.more : TERMINAL.back;
      if ((await this.#prompt.ask(next)) === null) return;
    }
  }

  close(): void {
    if (this.#isOpen) process.stdout.write(LEAVE_OWN_SCREEN);
    this.#isOpen = false;
  }
}
