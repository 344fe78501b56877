// The word chain in the terminal.
import { hintFor } from '../../chain/choose-word';
import { describeChainResult, isRhyming } from '../../chain/describe';
import type { ChainWord } from '../../chain/progress';
import { describeTime } from '../../game/play/clock';
import { RUNNER } from '../../messages/news';
import { CHAIN, TERMINAL } from '../../messages/terminal';
import { chainKind, othersMayAllow, type ChainAction, type SeatedChain } from '../../session/kinds/chain';
import type { Snapshot } from '../../session/snapshot';
import { hasMessage, ScrabbleError } from '../../support/errors';
import { colors, print } from '../terminal/output';
import type { Prompt } from '../terminal/prompt';
import { fit, table, wrap } from '../terminal/text';
import { GameLoop } from './game-loop';
import type { Meanings } from './meanings';

const HURRY_SECONDS = 10;

export class ChainLoop extends GameLoop<SeatedChain, ChainAction> {
  readonly #meanings: Meanings;
  readonly #isRhyming: boolean;
  /** What /yes and /allow would play, after the refusal that offered them. */
  #offers: { suggestion?: string; allowable?: string } = {};

  constructor(live: SeatedChain, seed: number | undefined, prompt: Prompt, meanings: Meanings) {
    super(chainKind, live, prompt, { think: (snapshot, turn) => snapshot.think({ ...turn, seed }) });
    this.#meanings = meanings;
    this.#isRhyming = isRhyming(live.chain.toJSON().ranges.map(({ name }) => name));
  }

  override async run(): Promise<void> {
    await super.run();
    await this.#meanings.finished();
    this.#summarize();
  }

  protected announce(before: Snapshot<ChainAction, SeatedChain>): void {
    const { chain, computers } = this.live;
    const earlier = before.view(null).chain;
    this.#offers = {};
    this.hasQuit = chain.result !== null;
    for (const word of chain.words.slice(before.status.moveCount)) this.#announceWord(word);
    for (const [seat, name] of this.names.entries()) {
      if (!chain.players[seat].out || earlier.players[seat].out) continue;
      if (computers[seat]) print(CHAIN.cannotThink({ name }));
      if (!chain.result) print(CHAIN.isOut({ name }));
    }
  }

  protected question(): string {
    const { chain } = this.live;
    const seconds = Math.ceil(chain.timeLeft());
    const clock = seconds === Infinity ? '' : `[${seconds > 99 ? describeTime(seconds) : `${seconds}s`.padStart(3)}] `;
    const [name, word] = [this.names[chain.turn], fit(chain.words.at(-1)?.word ?? '', 20)];
    const question = chain.nextLetter
      ? CHAIN.askLetter({ name, letter: chain.nextLetter })
      : word
        ? (this.#isRhyming ? CHAIN.askRhyme : CHAIN.askNext)({ name, word })
        : CHAIN.askAny({ name });
    return (seconds <= HURRY_SECONDS ? colors.red(clock) : clock) + question;
  }

  /** Commands start with a slash, since "quit" is a fine word to play. */
  protected async hear(line: string | null | undefined, seat: number): Promise<void> {
    const act = (action: ChainAction): Promise<void> => this.runner.act(seat, action);
    const command = line?.toLowerCase();
    const { suggestion, allowable } = this.#offers;
    if (line === undefined) print(colors.red(CHAIN.timeIsUp));
    else if (line === null || command === '/quit') await act({ finish: true });
    else if (command === '/resign') await act({ resign: true });
    else if (command === '/chain') print(this.#chainSoFar());
    else if (command === '/hint') print(this.#hint());
    else if (command === '/yes' && suggestion) await act({ move: suggestion });
    else if (command === '/allow' && allowable) await act({ move: allowable, allow: true });
    else if (command === '/yes') print(CHAIN.noSuggestion);
    else if (command === '/allow') print(wrap(CHAIN.nothingToAllow));
    else if (line.startsWith('/')) print(wrap(CHAIN.help));
    else if (line !== '') await act({ move: line }).catch((error: unknown) => this.#offerInstead(line, error));
  }

  /** A broken plug-in ends the game, but any other refusal just gives another try. */
  protected refuse(error: ScrabbleError): void {
    if (error.code === 'BAD_FILE') throw error;
    const isLate = error.code === 'GAME_OVER' || hasMessage(error, RUNNER.notYourTurn);
    print(wrap(isLate ? CHAIN.timeIsUp : error.message).map(colors.red));
  }

  #offerInstead(typed: string, error: unknown): void {
    if (!(error instanceof ScrabbleError)) throw error;
    this.refuse(error);
    const { suggestion } = error;
    const allowable = othersMayAllow(this.live, typed) ? typed : undefined;
    this.#offers = { suggestion, allowable };
    const advice = [suggestion && CHAIN.offerYes, allowable && CHAIN.offerAllow].filter(Boolean);
    if (advice.length > 0) print(colors.dim(`${advice.join('; ')}.`));
  }

  #hint(): string[] {
    const word = hintFor(this.live.chain);
    return wrap(word === null ? CHAIN.noHint : CHAIN.hint({ word: fit(word, 100) }));
  }

  #announceWord({ word, player, score, allowed }: ChainWord): void {
    const { chain } = this.live;
    const scores = chain.players.map((each, seat) => `${this.names[seat]} ${each.score}`).join(', ');
    const secondsLeft = chain.sessionTimeLeft();
    const isTimed = secondsLeft > 0 && secondsLeft < Infinity;
    const standing = isTimed ? CHAIN.timeLeft({ scores, time: describeTime(secondsLeft) }) : scores;
    const points = allowed ? CHAIN.allowed({ score }) : `+${score}`;
    print(`  ${this.names[player]}: ${colors.bold(fit(word, 60))} ${points} ${colors.dim(`(${standing})`)}`);
    // A dictionary would explain an unknown film or city as something else.
    if (!allowed) this.#meanings.show(word, chain);
  }

  #chainSoFar(): string[] {
    const words = this.live.chain.words.map(({ word }) => fit(word, 60));
    return wrap(words.length === 0 ? CHAIN.noWords : CHAIN.soFar({ count: words.length, words: words.join(' > ') }));
  }

  #summarize(): void {
    const { chain } = this.live;
    const rows = chain.players.map(({ score, out }, seat) => {
      const own = chain.words.filter(({ player }) => player === seat).sort((a, b) => b.score - a.score);
      return [this.names[seat], score, own.length, fit(own[0]?.word ?? '', 30), out ? CHAIN.out : ''];
    });
    const verdict = wrap(TERMINAL.gameOver({ result: describeChainResult(chain, this.names) })).map(colors.bold);
    print(['', ...this.#chainSoFar(), '', ...table([CHAIN.headings.split('|'), ...rows], 'lrrll'), '', ...verdict]);
  }
}
