// What duplicate in the terminal is like for one player and for an arbiter alike: the screen, the clock and most commands.
import { inCoordinates } from '../../../board/coordinates';
import { centerOf } from '../../../board/layout';
import { formatPosition } from '../../../board/notation';
import type { Duplicate } from '../../../game/duplicate/duplicate';
import { WARNING_SECONDS } from '../../../game/duplicate/rules';
import { describeTime, SECOND } from '../../../game/play/clock';
import { say } from '../../../messages/message';
import { DUPLICATE_LINES as LINES } from '../../../messages/terminal-duplicate';
import { formatSheet, formatStandings } from '../../../records/duplicate-sheet';
import type { Kind } from '../../../session/kind';
import { ARBITER, type DuplicateAction } from '../../../session/kinds/duplicate';
import type { Snapshot } from '../../../session/snapshot';
import { requireUnfinished } from '../../../support/arguments';
import { quote, textOf, type ScrabbleError } from '../../../support/errors';
import { secureRandom, shuffled } from '../../../support/random';
import type { SaveFile } from '../../files/save-file';
import { drawDuplicate, historyTable, standingsTable } from '../../terminal/draw-duplicate';
import { colors } from '../../terminal/output';
import type { Prompt } from '../../terminal/prompt';
import { BoardLoop } from '../board-loop';
import { badCommand, readCommand, type Commands } from '../typed-input';
import type { TerminalSettings } from './settings';
import { writeOut } from './write-out';

const BELL = '\x07';

export abstract class RoundLoop extends BoardLoop<Duplicate, DuplicateAction> {
  #shuffled?: { draw: string; rack: string[] };
  #shown = '';
  #alarms: ReturnType<typeof setTimeout>[] = [];
  /** The round that was on the screen when the question was put. */
  protected round = 0;

  constructor(
    kind: Kind<Duplicate, DuplicateAction>,
    game: Duplicate,
    file: SaveFile,
    prompt: Prompt,
    protected readonly settings: TerminalSettings,
  ) {
    super(kind, game, file, prompt);
    if (!game.result) this.say(LINES.opening(this.#examples));
  }

  /** The question, while a round is waiting or running. */
  protected abstract ask(game: Duplicate): string;
  /** A line that is no command, at the same times. */
  protected abstract answer(line: string, game: Duplicate): Promise<void>;

  override async run(): Promise<void> {
    await super.run().finally(() => this.#alarms.forEach(clearTimeout));
  }

  /** Infinity with no clock. */
  protected secondsLeft(game: Duplicate): number {
    return game.timeLeft();
  }

  /** What to say as the clock runs down, by the seconds that are left. */
  protected alarms(): [seconds: number, text: string][] {
    return [[WARNING_SECONDS, LINES.warning({ seconds: WARNING_SECONDS })]];
  }

  protected commands(): Commands {
    return this.#commands;
  }

  protected instructions(): string[] {
    return LINES.help(this.#examples).split('\n');
  }

  protected announce(_before: Snapshot): void {
    // Each slip of a large club is a change, and a pipe has no use for the same board again.
    this.hasChanged ||= this.picture().join() !== this.#shown;
  }

  protected picture(): string[] {
    const game = this.live;
    const order = this.#shuffled?.draw === game.rack.join() ? this.#shuffled.rack : undefined;
    return drawDuplicate(game, this.settings.coordinates, order);
  }

  protected override draw(): void {
    super.draw();
    const game = this.live;
    [this.round, this.#shown] = [game.round, this.picture().join()];
    this.#alarms.forEach(clearTimeout);
    const left = game.phase === 'running' ? this.secondsLeft(game) : Infinity;
    const ring = (text: string): void => this.prompt.say(colors.yellow(text) + (this.prompt.canRedraw ? BELL : ''));
    this.#alarms = this.alarms()
      .filter(([seconds]) => left > seconds && left < Infinity)
      .map(([seconds, text]) => setTimeout(() => ring(text), (left - seconds) * SECOND));
  }

  protected question(): string {
    const game = this.live;
    if (game.result) return LINES.afterwards;
    if (game.phase === 'paused') return LINES.paused;
    const seconds = game.phase === 'running' ? this.secondsLeft(game) : Infinity;
    if (seconds === Infinity) return this.ask(game);
    return `${(seconds <= WARNING_SECONDS ? colors.red : String)(`[${describeTime(seconds)}]`)} ${this.ask(game)}`;
  }

  protected async hear(line: string | null | undefined): Promise<void> {
    if (line === undefined) return void (this.messages = []);
    if (this.leavesWith(line)) return;
    const [game, commands] = [this.live, this.commands()];
    const typed = this.isAnswer(line, game) ? null : readCommand(line, commands);
    if (typed) return commands[typed.command](typed.argument, false);
    requireUnfinished(game);
    if (game.phase !== 'paused') return this.answer(line, game);
    if (line === '') await this.start();
  }

  /** Whether a line is for `answer` even if it starts with a command's name, as the play "help 8 H across" does. */
  protected abstract isAnswer(line: string, game: Duplicate): boolean;

  protected override refuse(error: ScrabbleError): void {
    this.say(colors.red(say(inCoordinates(this.settings.coordinates, textOf(error)))));
  }

  protected notUnderstood(line: string): ScrabbleError {
    return badCommand(LINES.notUnderstood({ typed: quote(line), across: this.#examples.across }));
  }

  protected arbitrate(action: DuplicateAction): Promise<void> {
    return this.runner.act(ARBITER, action);
  }

  protected start(): Promise<void> {
    return this.arbitrate({ start: true, round: this.live.round });
  }

  protected pause(): Promise<void> {
    return this.arbitrate({ pause: true, round: this.round });
  }

  get #examples(): { across: string; down: string } {
    const center = centerOf(this.live.edition);
    const [across, down] = (['across', 'down'] as const).map((direction) =>
      formatPosition({ row: center, column: center, direction }, this.settings.coordinates),
    );
    return { across, down };
  }

  readonly #commands: Commands = {
    check: this.sharedCommands.check,
    define: this.sharedCommands.define,
    save: this.sharedCommands.save,
    quit: this.sharedCommands.quit,
    pause: () => this.pause(),
    shuffle: () => {
      const { rack } = this.live;
      this.#shuffled = { draw: rack.join(), rack: shuffled(rack, secureRandom) };
      this.hasChanged = true;
    },
    history: () => this.screen.page(historyTable(this.live, this.settings.coordinates)),
    sheet: async (path) => {
      const text = formatSheet(this.live, this.settings);
      if (path === '') await this.screen.page(text.trimEnd().split('\n'));
      else this.say(await writeOut(this.prompt, path, text));
    },
    standings: async (path) => {
      if (path === '') await this.screen.page(standingsTable(this.live, this.settings.coordinates));
      else this.say(await writeOut(this.prompt, path, formatStandings(this.live, this.settings)));
    },
    finish: async () => {
      requireUnfinished(this.live);
      if (await this.prompt.confirm(LINES.finish)) await this.arbitrate({ finish: true });
    },
    help: () => this.screen.page(this.instructions()),
  };
}
