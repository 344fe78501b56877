// The one loop that plays any kind of game in the terminal: show it, then wait for a computer or read a line.
import type { Kind } from '../../session/kind';
import { Runner, type RunnerOptions } from '../../session/runner';
import { snapshotOf, type Snapshot } from '../../session/snapshot';
import { ScrabbleError } from '../../support/errors';
import type { Prompt } from '../terminal/prompt';
import { fit } from '../terminal/text';

const TICK_MS = 100;
const NAME_WIDTH = 20;

export abstract class GameLoop<Live, Action> {
  protected readonly runner: Runner<Action, Live>;
  protected hasQuit = false;
  /** Ends the present wait, when the game changes. */
  #wake = (): void => {};
  #failure: unknown;

  constructor(
    kind: Kind<Live, Action>,
    live: Live,
    protected readonly prompt: Prompt,
    options: Pick<RunnerOptions<Action>, 'storage' | 'think'>,
  ) {
    // The terminal draws from the game itself, so that is its view.
    const snapshot = snapshotOf({ ...kind, hosting: undefined, view: (copy) => copy }, live, (names) =>
      names.map((name) => fit(name, NAME_WIDTH)),
    );
    const onError = (error: unknown): void => {
      this.#failure = error;
      this.#wake();
    };
    this.runner = new Runner(snapshot, { ...options, onChange: () => this.#wake(), onError });
  }

  /** Says what has changed since `before`. */
  protected abstract announce(before: Snapshot<Action, Live>): void;
  protected draw?(): void;
  /** It is asked for again several times a second, so it can show a clock. */
  protected abstract question(): string;
  /** `seat` was to move when the question was put. The line is null at the end of the input, and undefined if time ran out. */
  protected abstract hear(line: string | null | undefined, seat: number): Promise<void>;
  protected abstract refuse(error: ScrabbleError): void;

  /** A copy of the game as it stands. Only the runner changes the real one. */
  protected get live(): Live {
    return this.runner.view('shared');
  }

  protected get names(): readonly string[] {
    return this.runner.snapshot.status.names;
  }

  async run(): Promise<void> {
    const { runner } = this;
    try {
      for (let shown = runner.snapshot; !this.hasQuit;) {
        if (this.#failure) throw this.#failure;
        if (shown !== runner.snapshot) this.announce(shown);
        shown = runner.snapshot;
        if (!this.hasQuit) await this.#takeTurn(shown.status.toAct[0] ?? 0);
      }
    } finally {
      runner.close();
    }
  }

  async #takeTurn(seat: number): Promise<void> {
    const { prompt } = this;
    const change = new Promise<undefined>((resolve) => (this.#wake = () => resolve(undefined)));
    this.draw?.();
    // Ctrl-C stops even a game in which only computers play.
    if (this.runner.waitsForComputer && !(prompt.isInteractive && prompt.isClosed)) return change;
    const line = this.runner.waitsForComputer ? null : await this.#ask(change);
    try {
      await this.hear(line, seat);
    } catch (error) {
      if (!(error instanceof ScrabbleError)) throw error;
      this.refuse(error);
    }
  }

  #ask(change: Promise<undefined>): Promise<string | null | undefined> {
    let shown = this.question();
    const ticker = setInterval(
      () => shown !== this.question() && this.prompt.reword((shown = this.question())),
      TICK_MS,
    );
    return this.prompt.ask(shown, change).finally(() => clearInterval(ticker));
  }
}
