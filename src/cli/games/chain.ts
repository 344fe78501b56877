// The conversation of a word chain in the terminal. WordChain has the rules and the clocks.
import { setImmediate } from 'node:timers/promises';
import { chooseWord, hintFor, type ChainLevel } from '../../chain/choose-word';
import { describeChainResult, isRhyming, minutesAndSeconds } from '../../chain/describe';
import type { ChainWord } from '../../chain/progress';
import type { WordChain } from '../../chain/word-chain';
import { othersMayAllow } from '../../session/seats';
import { plural, ScrabbleError } from '../../support/errors';
import { colors, print } from '../terminal/output';
import type { Prompt } from '../terminal/prompt';
import { fit, table, wrap } from '../terminal/text';
import type { Meanings } from './meanings';

const TICK_MS = 100;
const HURRY_SECONDS = 10;
const NAME_WIDTH = 20;

/** Commands start with a slash, since "quit" is a fine word to play. */
export const CHAIN_HELP =
  'Type /hint for a word, /chain for those so far, /resign to give up, or /quit to end the session.';
const NOTHING_TO_ALLOW = 'Only a word that was just refused as unknown can be allowed, and only by another person.';

export class ChainSession {
  readonly #names: string[];
  readonly #isRhyming: boolean;
  #previous = '';
  /** What /yes and /allow would play, after the refusal that offered them. */
  #offers: { suggestion?: string; allowable?: string } = {};

  constructor(
    readonly chain: WordChain,
    readonly computers: readonly (ChainLevel | null)[],
    readonly seed: number | undefined,
    readonly prompt: Prompt,
    readonly meanings: Meanings,
  ) {
    this.#names = chain.players.map(({ name }) => fit(name, NAME_WIDTH));
    this.#isRhyming = isRhyming(chain.toJSON().ranges.map(({ name }) => name));
  }

  async run(): Promise<void> {
    const { chain } = this;
    while (!chain.result) {
      const seat = chain.turn;
      const level = this.computers[seat];
      try {
        await (level ? this.#computerTurn(level) : this.#personTurn(seat));
      } catch (error) {
        // A broken plug-in ends the game, but any other refusal just gives another try.
        if (!(error instanceof ScrabbleError) || error.code === 'BAD_FILE') throw error;
        if (error.code !== 'GAME_OVER') print(wrap(error.message).map(colors.red));
      }
      if (chain.players[seat].out && !chain.result) print(`${this.#names[seat]} is out. The others go on.`);
    }
    await this.meanings.finished();
    this.#summarize();
  }

  async #computerTurn(level: ChainLevel): Promise<void> {
    const { chain } = this;
    const seat = chain.turn;
    const word = chooseWord(chain, { level, seed: this.seed });
    if (chain.turn !== seat) return;
    if (word !== null) this.#announce(chain.play(word));
    else {
      print(`${this.#names[seat]} cannot think of a word.`);
      chain.resign();
    }
    // Lets a Ctrl-C through, even when only computers play.
    await setImmediate();
    if (this.prompt.isInteractive && this.prompt.isClosed && !chain.result) chain.finish();
  }

  #question(seat: number): string {
    const { chain } = this;
    const seconds = Math.ceil(chain.timeLeft());
    const clock =
      seconds === Infinity ? '' : `[${seconds > 99 ? minutesAndSeconds(seconds) : `${seconds}s`.padStart(3)}] `;
    const link = chain.nextLetter
      ? `starting with ${chain.nextLetter}`
      : this.#previous
        ? `${this.#isRhyming ? 'a rhyme for' : 'after'} ${fit(this.#previous, 20)}`
        : 'any word';
    return `${seconds <= HURRY_SECONDS ? colors.red(clock) : clock}${this.#names[seat]}, ${link}> `;
  }

  /** The player's line; null at the end of the input, or undefined if their time ran out. */
  async #listen(seat: number): Promise<string | null | undefined> {
    const isOver = (): boolean => this.chain.result !== null || this.chain.turn !== seat;
    let question = this.#question(seat);
    let ticker: NodeJS.Timeout | undefined;
    const timeUp = new Promise<undefined>((resolve) => {
      ticker = setInterval(() => {
        if (isOver()) resolve(undefined);
        else if (question !== this.#question(seat)) this.prompt.reword((question = this.#question(seat)));
      }, TICK_MS);
    });
    const line = await this.prompt.ask(question, timeUp);
    clearInterval(ticker);
    return isOver() ? undefined : line;
  }

  async #personTurn(seat: number): Promise<void> {
    const line = await this.#listen(seat);
    const command = line?.toLowerCase();
    const { suggestion, allowable } = this.#offers;
    if (line === undefined) print(colors.red('Time is up.'));
    else if (line === null || command === '/quit') this.chain.finish();
    else if (command === '/resign') this.chain.resign();
    else if (command === '/chain') print(this.#chainSoFar());
    else if (command === '/hint') print(this.#hint());
    else if (command === '/yes' && suggestion) this.#announce(this.chain.play(suggestion));
    else if (command === '/allow' && allowable) this.#announce(this.chain.allow(allowable));
    else if (command === '/yes') print('No word has been suggested.');
    else if (command === '/allow') print(wrap(NOTHING_TO_ALLOW));
    else if (line.startsWith('/')) print(wrap(CHAIN_HELP));
    else if (line !== '') this.#try(line, seat);
    if (this.chain.turn !== seat) this.#offers = {};
  }

  #hint(): string[] {
    const word = hintFor(this.chain);
    return wrap(word === null ? 'No hint comes to mind.' : `Hint: ${fit(word, 100)}`);
  }

  #try(typed: string, seat: number): void {
    const { chain } = this;
    try {
      this.#announce(chain.play(typed));
    } catch (error) {
      if (!(error instanceof ScrabbleError) || ['BAD_FILE', 'GAME_OVER'].includes(error.code)) throw error;
      const { message, suggestion } = error;
      const allowable = othersMayAllow(chain, this.computers, seat, typed) ? typed : undefined;
      this.#offers = { suggestion, allowable };
      const advice = [suggestion && '/yes plays that', allowable && '/allow lets yours count, if the others agree'];
      print(wrap(message).map(colors.red));
      if (suggestion ?? allowable) print(colors.dim(`${advice.filter(Boolean).join('; ')}.`));
    }
  }

  #announce({ word, player, score, allowed }: ChainWord): void {
    const { chain } = this;
    this.#previous = word;
    const scores = chain.players.map((each, seat) => `${this.#names[seat]} ${each.score}`).join(', ');
    const secondsLeft = chain.sessionTimeLeft();
    const clock = secondsLeft > 0 && secondsLeft < Infinity ? `; ${minutesAndSeconds(secondsLeft)} left` : '';
    print(
      `  ${this.#names[player]}: ${colors.bold(fit(word, 60))} +${score}${allowed ? ', allowed' : ''} ${colors.dim(`(${scores}${clock})`)}`,
    );
    // A dictionary would explain an unknown film or city as something else.
    if (!allowed) this.meanings.show(word, chain);
  }

  #chainSoFar(): string[] {
    const { words } = this.chain;
    return wrap(
      `${plural(words.length, 'word')}${words.length > 0 ? ': ' : '.'}${words.map(({ word }) => fit(word, 60)).join(' > ')}`,
    );
  }

  #summarize(): void {
    const { players, words } = this.chain;
    const rows = players.map(({ score, out }, seat) => {
      const own = words.filter(({ player }) => player === seat).sort((a, b) => b.score - a.score);
      return [this.#names[seat], score, own.length, fit(own[0]?.word ?? '', 30), out ? 'out' : ''];
    });
    const verdict = wrap(`Game over. ${describeChainResult(this.chain, this.#names)}`).map(colors.bold);
    print([
      '',
      ...this.#chainSoFar(),
      '',
      ...table([['Player', 'Score', 'Words', 'Best word'], ...rows], 'lrrll'),
      '',
      ...verdict,
    ]);
  }
}
