import { isEnglishChain } from '../../chain/describe';
import type { WordChain } from '../../chain/word-chain';
import { define } from '../../meanings/define';
import { offlineMeaning, oneLineMeaning } from '../../meanings/definitions';
import { CHAIN } from '../../messages/terminal';
import { printable, ScrabbleError, textOf } from '../../support/errors';
import { colors, SCREEN_WIDTH, warn } from '../terminal/output';
import type { Prompt } from '../terminal/prompt';
import { fit, wrap } from '../terminal/text';

const SERVER_TIMEOUT_MS = 3000;
const WIDTH = SCREEN_WIDTH - 5;
/** A DICT server's entry can run for pages. */
const MOST_LINES = 6;

/** Shows each word's meaning. A server's answers are printed when they come, and play never waits for them. */
export class Meanings {
  readonly #prompt: Prompt;
  #server: string | undefined;
  #queue: Promise<void> = Promise.resolve();

  constructor(prompt: Prompt, server: string | undefined) {
    this.#prompt = prompt;
    this.#server = server;
    // The first look-up reads the data, so it is made before any clock runs.
    offlineMeaning('word');
  }

  show(word: string, chain: WordChain): void {
    const fromRange = chain.describe(word);
    // The offline meanings are English ones, and a French "pain" is no ache.
    const offline = isEnglishChain(chain) ? offlineMeaning(word) : undefined;
    if (fromRange || !this.#server) this.#say(fromRange ?? offline);
    else this.#queue = this.#queue.then(() => this.#showFromServer(printable(word), offline));
  }

  /** Waits for the look-ups that are still under way. */
  finished(): Promise<void> {
    return this.#queue;
  }

  async #showFromServer(word: string, offline: string | undefined): Promise<void> {
    let meaning: string | undefined;
    try {
      const [first] = this.#server ? await define(word, { server: this.#server, timeoutMs: SERVER_TIMEOUT_MS }) : [];
      meaning = first && oneLineMeaning(word, first);
    } catch (error) {
      if (!(error instanceof ScrabbleError)) throw error;
      this.#server = undefined;
      const notice = CHAIN.offline({ cause: textOf(error) });
      if (this.#prompt.canRedraw) this.#prompt.say(colors.yellow(notice));
      else warn(notice);
    }
    meaning ??= offline;
    // Play may have moved on, so the line says which word it is about.
    this.#say(meaning && `${word}: ${meaning}`);
  }

  #say(meaning: string | undefined): void {
    const lines = meaning ? wrap(fit(meaning, MOST_LINES * WIDTH), WIDTH) : [];
    for (const line of lines) this.#prompt.say(colors.dim(`    ${line}`));
  }
}
