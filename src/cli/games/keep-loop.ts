// The scorekeeper in the terminal.
import { review } from '../../analysis/review/review';
import { exchangedIn } from '../../board/notation';
import { isMove } from '../../game/rules/public-state';
import type { EntryOptions, Scorekeeper } from '../../game/scorekeeper/scorekeeper';
import { say } from '../../messages/message';
import { KEEP, TERMINAL } from '../../messages/terminal';
import { describeJudgement } from '../../records/describe';
import { doubtAbout, scoresKind, wasCorrected, type Mending, type ScoresAction } from '../../session/kinds/scores';
import { firstOutOfOrder } from '../../session/scores-news';
import type { Snapshot } from '../../session/snapshot';
import { requireUnfinished } from '../../support/arguments';
import type { SaveFile } from '../files/save-file';
import { drawGame } from '../terminal/draw-game';
import { colors } from '../terminal/output';
import type { Prompt } from '../terminal/prompt';
import { reviewSheet, scoreSheet } from '../terminal/score-sheet';
import { blankQuestion } from './blank-question';
import { BoardLoop } from './board-loop';
import { eventOf, readChallenge, readLeftovers, seatOf, splitMove, withoutNone } from './keep-input';
import { describeUnseen, exportRecord, lookUp } from './side-commands';
import { badCommand, readTypedInput, type Commands } from './typed-input';

type TypedMove = EntryOptions & { text: string };

export class KeepLoop extends BoardLoop<Scorekeeper, ScoresAction> {
  /** The leftovers that were just refused, which "insist" would count. */
  #doubted: string[] | null = null;

  constructor(keeper: Scorekeeper, file: SaveFile, prompt: Prompt) {
    super(scoresKind, keeper, file, prompt);
    if (!keeper.result) this.say(KEEP.opening);
  }

  protected announce(before: Snapshot<ScoresAction, Scorekeeper>): void {
    const { events } = this.live;
    this.hasChanged = true;
    this.#doubted = null;
    const news = say(this.runner.snapshot.news);
    this.say(news && events.at(-1)?.unlistedWords ? colors.yellow(news) : news);
    const stray = wasCorrected(before.view(null), this.live) && firstOutOfOrder(events, this.names);
    if (stray)
      this.say(colors.yellow(KEEP.outOfOrder({ fault: stray.message, turn: stray.turn, seat: stray.expected + 1 })));
  }

  protected picture(): string[] {
    return drawGame(this.live);
  }

  protected question(): string {
    return this.live.result ? KEEP.afterwards : TERMINAL.move({ name: this.names[this.live.turn] });
  }

  protected async hear(line: string | null = ''): Promise<void> {
    // A stray Enter must not cost anyone a turn.
    if (this.leavesWith(line) || line === '') return;
    const typed = this.#moveIn(line);
    const input = typed ? null : readTypedInput(this.live.edition.alphabet, line, this.#commands);
    if (typed) await this.#enter(typed);
    else if (input && 'command' in input) await this.#commands[input.command](input.argument, input.isDoubled);
  }

  #act(action: ScoresAction): Promise<void> {
    return this.runner.act(this.live.turn, action);
  }

  /** A move, perhaps followed by "rack TILES" or "by NAME"; null for a command. */
  #moveIn(line: string): TypedMove | null {
    const typed = splitMove(this.live, line);
    if (exchangedIn(typed.text)) return typed;
    return 'move' in readTypedInput(this.live.edition.alphabet, typed.text || line, this.#commands) ? typed : null;
  }

  /** Enters a move, after asking whether its small letters are blanks if they may be. */
  async #enter({ text, ...options }: TypedMove, mends?: Mending): Promise<void> {
    const entry = { ...options, mends, move: text };
    const question = exchangedIn(text) ? null : blankQuestion(this.live, entry);
    if (question && this.prompt.isInteractive) {
      const answer = (await this.prompt.ask(TERMINAL.yesOrNo({ question: question.text }))) ?? '';
      if (!/^(y|yes|n|no)$/i.test(answer)) return this.say(KEEP.neither);
      return this.#act({ ...entry, move: /^y/i.test(answer) ? question.ifBlank : question.ifNot });
    }
    await this.#act(entry);
    // The next piped line is a move, and no answer. So this goes by the library's rule, and says what that gave.
    if (question) this.say((question.isBlankByRule ? KEEP.takenAsYes : KEEP.takenAsNo)({ question: question.text }));
  }

  #mend(kind: Mending['kind'], line: string): Promise<void> {
    const { events } = this.live;
    const [, turn, rest] = /^(\d+)\s+(.+)$/.exec(line) ?? [];
    const typed = rest ? this.#moveIn(rest) : null;
    if (!typed) throw badCommand(KEEP.howToMend({ command: kind }));
    const isNewLast = kind === 'insert' && Number(turn) === events.filter(isMove).length + 1;
    return this.#enter(typed, { kind, event: isNewLast ? events.length : eventOf(this.live, turn) });
  }

  #remove(line: string): Promise<void> {
    const keeper = this.live;
    const { events } = keeper;
    const [isRead, kind, number] = /^(challenge|penalty|finish)?\s*(\d+)?$/.exec(line.toLowerCase()) ?? [];
    if (!isRead || (kind === 'challenge' && !number)) throw badCommand(KEEP.howToRemove);
    if (kind === 'finish') return this.#act({ remove: kind });
    if (kind === 'challenge') return this.#act({ removeChallenge: eventOf(keeper, number) });
    if (!kind) return this.#act({ remove: eventOf(keeper, number) });
    const penalties = events.filter(({ type }) => type === 'penalty');
    const event = events.indexOf(penalties[(number ? Number(number) : penalties.length) - 1]);
    if (event === -1) throw badCommand(KEEP.noSuchPenalty);
    return this.#act({ remove: event });
  }

  #penalize(command: 'overtime' | 'overdraw', line: string): Promise<void> {
    const [, name, points] = /^(.+?)\s+-?(\d+)$/.exec(line) ?? [];
    if (!name) throw badCommand(KEEP.howToPenalize({ command }));
    return this.#act({ penalty: Number(points), player: seatOf(this.live, name), overdraw: command === 'overdraw' });
  }

  /** Null if the input ends first. */
  async #askLeftovers(): Promise<string[] | null> {
    const leftovers = [];
    for (const name of this.names) {
      const tiles = await this.prompt.ask(KEEP.leftovers({ name }));
      if (tiles === null) return null;
      leftovers.push(withoutNone(tiles));
    }
    return leftovers;
  }

  readonly #commands: Commands = {
    ...this.sharedCommands,
    exchange: () => Promise.reject(badCommand(KEEP.howToExchange)),
    challenge: (line) => this.#act({ challenge: readChallenge(this.live, line) }),
    overtime: (line) => this.#penalize('overtime', line),
    overdraw: (line) => this.#penalize('overdraw', line),
    correct: (line) => this.#mend('correct', line),
    insert: (line) => this.#mend('insert', line),
    remove: (line) => this.#remove(line),
    reassign: (line) => {
      const [, turn, name, onward] = /^(\d+)\s+(.+?)(\s+onwards?)?$/i.exec(line) ?? [];
      if (!turn) throw badCommand(KEEP.howToReassign);
      return this.#act({
        reassign: eventOf(this.live, turn),
        player: seatOf(this.live, name),
        onward: Boolean(onward),
      });
    },
    finish: async (line) => {
      requireUnfinished(this.live);
      const leftovers = line ? readLeftovers(this.live, line) : await this.#askLeftovers();
      const doubt = leftovers && doubtAbout(this.live, leftovers);
      this.#doubted = doubt ? leftovers : null;
      if (doubt) throw badCommand(KEEP.mayInsist({ doubt }));
      if (leftovers) await this.#act({ leftovers, insist: false });
    },
    insist: () => {
      if (!this.#doubted) throw badCommand(KEEP.nothingToInsistOn);
      return this.#act({ leftovers: this.#doubted, insist: true });
    },
    judge: (words) => this.say(describeJudgement(lookUp(this.live, words).every(({ isValid }) => isValid))),
    unseen: () => this.say(describeUnseen(this.live.unseen())),
    history: () => this.screen.page(scoreSheet(this.live.events, this.names)),
    review: () => this.screen.page(reviewSheet(review(this.live), this.names)),
    export: async (path, isDoubled) => this.say(await exportRecord(this.live, this.prompt, path, isDoubled)),
    help: () => this.screen.page(KEEP.help.split('\n')),
  };
}
