// Duplicate for a club, whose arbiter types the draws, the slips and the tops.
import { inCoordinates } from '../../../board/coordinates';
import type { Move, Play } from '../../../board/move';
import type { MoveInput } from '../../../board/move-input';
import { looksLikeMove, readMove } from '../../../board/notation';
import { Duplicate } from '../../../game/duplicate/duplicate';
import { SOLO } from '../../../game/duplicate/rules';
import { leftoversIn, waitingIn } from '../../../game/duplicate/state';
import { SECOND } from '../../../game/play/clock';
import { DUPLICATE } from '../../../messages/duplicate';
import { say } from '../../../messages/message';
import { DUPLICATE_LINES as LINES } from '../../../messages/terminal-duplicate';
import { ARBITER, duplicateKind, type ArbiterView } from '../../../session/kinds/duplicate';
import { nameUnlike } from '../../../session/seats';
import type { Snapshot } from '../../../session/snapshot';
import { requireName } from '../../../support/arguments';
import { unwrap } from '../../../support/boundary';
import { quote, textOf } from '../../../support/errors';
import type { SaveFile } from '../../files/save-file';
import { moveIn } from '../../terminal/draw-duplicate';
import { colors } from '../../terminal/output';
import type { Prompt } from '../../terminal/prompt';
import { fit, table } from '../../terminal/text';
import { badCommand, findSeat, type Commands } from '../typed-input';
import { RoundLoop } from './round-loop';
import type { TerminalSettings } from './settings';

const NAME_WIDTH = 20;

/** The last slip leaves the round open, so that the arbiter can still mend one, or give the top. */
const closedByArbiter: typeof duplicateKind = {
  ...duplicateKind,
  act(game, seat, action) {
    if ('move' in action) game.submit(seat, action.move as MoveInput, { round: action.round });
    else if ('remove' in action) game.removePlayer(action.remove);
    else if ('start' in action) game.startRound();
    else duplicateKind.act(game, seat, action);
  },
};

const arbiterView = (game: Duplicate): ArbiterView => duplicateKind.view(game, ARBITER, []).arbiter as ArbiterView;
const nameIn = ({ players }: Duplicate, player: number): string => fit(players[player].name, NAME_WIDTH);
const leftoversOf = (game: Duplicate): string =>
  game.edition.alphabet.write(leftoversIn(Duplicate[unwrap](game).state));

export class ArbiterLoop extends RoundLoop {
  /** When the round's timer would have started, had it never been paused. */
  #startMs = Date.now();
  #pausedAfterMs = 0;

  constructor(game: Duplicate, file: SaveFile, prompt: Prompt, settings: TerminalSettings) {
    super(closedByArbiter, game, file, prompt, settings);
    if (this.#wantsDraw(game)) this.messages = [LINES.howToDraw];
  }

  protected override secondsLeft(game: Duplicate): number {
    const { timerSeconds } = this.settings;
    if (timerSeconds === undefined) return game.timeLeft();
    return Math.max(0, timerSeconds - (Date.now() - this.#startMs) / SECOND);
  }

  protected override alarms(): [number, string][] {
    return this.settings.timerSeconds === undefined ? super.alarms() : [...super.alarms(), [0, LINES.timeUp]];
  }

  protected override async start(): Promise<void> {
    const spentMs = this.live.phase === 'paused' ? this.#pausedAfterMs : 0;
    await super.start();
    this.#startMs = Date.now() - spentMs;
  }

  protected override pause(): Promise<void> {
    if (this.live.phase === 'running') this.#pausedAfterMs = Date.now() - this.#startMs;
    return super.pause();
  }

  protected override picture(): string[] {
    const game = this.live;
    const tiles = this.#wantsDraw(game) ? leftoversOf(game) : '';
    return [...super.picture(), ...(tiles ? [LINES.leftovers({ tiles })] : [])];
  }

  protected override announce(before: Snapshot): void {
    super.announce(before);
    const game = this.live;
    if (before.status.moveCount === game.rounds.length) return;
    const { solo } = game.rounds[game.rounds.length - 1];
    if (solo !== null) this.say(say(DUPLICATE.solo({ name: nameIn(game, solo), points: SOLO.points })));
    const { ties } = arbiterView(game);
    if (ties.length > 1) this.say(LINES.ties({ count: ties.length }));
  }

  protected ask(game: Duplicate): string {
    const { phase, round } = game;
    if (phase === 'waiting') return (this.#wantsDraw(game) ? LINES.askDraw : LINES.askStart)({ round });
    const player = this.#nextPlayer(game);
    if (player !== undefined) return LINES.askSlip({ name: nameIn(game, player) });
    const { words, sheet } = Duplicate[unwrap](game).setup;
    return words || sheet ? LINES.askClose : LINES.askTop;
  }

  protected isAnswer(line: string, game: Duplicate): boolean {
    // HISTORY is a draw, and history a command.
    if (this.#wantsDraw(game)) return !/\p{Ll}|\s/u.test(line) && line !== '?';
    return looksLikeMove(line) || this.#namedSlip(line, game) !== null;
  }

  protected async answer(line: string, game: Duplicate): Promise<void> {
    if (this.#wantsDraw(game)) return this.#draw(line);
    const named = this.#namedSlip(line, game);
    if (named) return this.#enter(this.#playerNamed(named.name), named.move);
    if (line !== '' && !looksLikeMove(line)) throw this.notUnderstood(line);
    if (game.phase === 'waiting' && line === '') return this.start();
    const player = this.#nextPlayer(game);
    return player === undefined ? this.#close(line === '' ? undefined : this.#read(line)) : this.#enter(player, line);
  }

  protected override instructions(): string[] {
    return [...super.instructions(), ...LINES.helpArbiter.split('\n')];
  }

  protected override commands(): Commands {
    return { ...super.commands(), ...this.#commands };
  }

  #wantsDraw({ phase }: Duplicate): boolean {
    return this.settings.typesDraws && phase === 'waiting';
  }

  #nextPlayer(game: Duplicate): number | undefined {
    return waitingIn(Duplicate[unwrap](game).state).at(0);
  }

  #namedSlip(line: string, { phase }: Duplicate): { name: string; move: string } | null {
    const [, name, move] = /^(.+):\s*([^:]*)$/.exec(line) ?? [];
    return name && phase !== 'paused' && (move === '' || looksLikeMove(move)) ? { name: name.trim(), move } : null;
  }

  #playerNamed(typed: string): number {
    const game = this.live;
    const player = findSeat(
      game,
      typed,
      game.standings.map((each) => each.player),
    );
    if (player === undefined) throw badCommand(LINES.noSuchPlayer({ typed: quote(typed) }));
    return player;
  }

  #read(typed: string): Move {
    return readMove(this.live.edition.alphabet, typed || 'pass', { coordinates: this.settings.coordinates });
  }

  /** A slip is taken as it was written. If it cannot be laid the arbiter is told, in case the fault is in the typing. */
  async #enter(player: number, typed: string): Promise<void> {
    const [game, move, { coordinates }] = [this.live, this.#read(typed), this.settings];
    await this.runner.act(player, { move, round: this.round });
    const slip = { name: nameIn(game, player), move: moveIn(coordinates, move) };
    const verdict = 'word' in move ? game.check(move) : null;
    if (!verdict || verdict.ok) this.say(LINES.entered(slip));
    else this.say(colors.yellow(LINES.scoresNothing({ ...slip, cause: inCoordinates(coordinates, textOf(verdict)) })));
  }

  async #draw(typed: string): Promise<void> {
    if (typed === '') throw badCommand(LINES.howToDraw);
    const rack = (typed.startsWith('+') ? leftoversOf(this.live) + typed : typed).replace(/\s/g, '');
    await this.arbitrate({ rack, round: this.round });
    if (!arbiterView(this.live).keepsDrawRule) {
      this.say(colors.yellow(LINES.breaksRule));
      if (this.live.phase === 'waiting' && !(await this.prompt.confirm(say([LINES.breaksRule, LINES.keepDraw]))))
        return;
    }
    await this.start();
  }

  async #close(top?: Move): Promise<void> {
    const count = this.live.phase === 'waiting' ? 0 : arbiterView(this.live).waitingFor.length;
    if (count === 0 || (await this.prompt.confirm(LINES.closeEarly({ count }))))
      await this.arbitrate({ close: true, top, round: this.round });
  }

  /** Those of the round that is running, or else of the one that has just closed. */
  get #tops(): readonly Play[] {
    const game = this.live;
    return game.phase === 'waiting' ? arbiterView(game).ties : game.tops();
  }

  readonly #commands: Commands = {
    close: () => this.#close(),
    draw: (tiles) => this.#draw(tiles),
    tops: () => {
      const rows = this.#tops.map((top, at) => [at + 1, moveIn(this.settings.coordinates, top), top.score]);
      if (rows.length === 0) throw badCommand(LINES.noTops);
      return this.screen.page(table(rows, 'rlr'));
    },
    top: (typed) => {
      const top = looksLikeMove(typed) ? this.#read(typed) : this.#tops[Number(typed) - 1];
      if (!top) throw badCommand(LINES.howToTop);
      return this.live.phase === 'waiting' ? this.arbitrate({ changeTop: top, round: this.round }) : this.#close(top);
    },
    join: (name) =>
      this.arbitrate({
        join: nameUnlike(
          requireName(name),
          this.live.players.map((each) => each.name),
        ),
      }),
    remove: (name) => this.arbitrate({ remove: this.#playerNamed(name) }),
  };
}
