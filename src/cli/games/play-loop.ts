// The board game in the terminal.
import { review } from '../../analysis/review/review';
import type { Move } from '../../board/move';
import { readMove } from '../../board/notation';
import { hintsFor } from '../../computer/hint';
import { describeTime } from '../../game/play/clock';
import { Game } from '../../game/play/game';
import { awaitsAcceptance } from '../../game/play/state';
import { say } from '../../messages/message';
import { COSTS_IN_VAIN, MOVES } from '../../messages/moves';
import { REVIEW } from '../../messages/review';
import { PLAY, TERMINAL } from '../../messages/terminal';
import { describeHint, stallWarning } from '../../records/describe';
import { recordShowing } from '../../records/from-game';
import { gameKind, type GameAction } from '../../session/kinds/game';
import { peopleAt, shownInRecord, sightOf, type RackPrivacy, type Seating, type Sight } from '../../session/privacy';
import type { Snapshot } from '../../session/snapshot';
import { requireUnfinished } from '../../support/arguments';
import { unwrap } from '../../support/boundary';
import { quote } from '../../support/errors';
import { createRandom, shuffled, type Random } from '../../support/random';
import type { Rack } from '../../tiles/rack';
import { wordsIn } from '../../words/look-up';
import type { SaveFile } from '../files/save-file';
import { drawGame } from '../terminal/draw-game';
import { colors, print } from '../terminal/output';
import type { Prompt } from '../terminal/prompt';
import { reviewSheet, scoreSheet } from '../terminal/score-sheet';
import { wrap } from '../terminal/text';
import { BoardLoop } from './board-loop';
import { describeUnseen, exportRecord } from './side-commands';
import { badCommand, findSeat, readTypedInput, seatChoices, type Commands } from './typed-input';

const HINTS = 3;
/** Far from the streams that the game and the computer draw on. */
const SHUFFLE_STREAM = 2 ** 30;

function instructions({ rules, edition }: Game): string[] {
  const [tile] = edition.alphabet.letters.filter((name) => name.length > 1);
  const { rackSize, bingoBonus } = edition;
  const { stalledRounds, minBagToExchange, passesToEnd, maxExchanges } = rules;
  const help = PLAY.help({
    minBagToExchange,
    blanks: rules.blanks > 0 ? PLAY.helpBlanks : '',
    challenge: rules.challenge ? PLAY.helpChallenge({ cost: COSTS_IN_VAIN[rules.challenge] }) : '',
    pause: rules.minutes ? PLAY.helpPause : '',
  });
  const summary = [
    PLAY.rules({ rackSize, bingoBonus, stalledRounds }),
    passesToEnd ? PLAY.passesToEnd({ count: passesToEnd }) : '',
    typeof maxExchanges === 'number' ? PLAY.maxExchanges({ count: maxExchanges }) : '',
    tile ? PLAY.longTiles({ tile }) : '',
  ];
  return [...wrap(say(summary)), ...help.split('\n')];
}

export class PlayLoop extends BoardLoop<Game, GameAction> {
  readonly #random: Random;
  readonly #privacy: RackPrivacy;
  /** The mover's tiles in the order that they shuffled them. */
  #shuffledRack: string[] | null = null;
  /** The seat of the person at the keyboard. */
  #seated: number | null = null;

  constructor(game: Game, file: SaveFile, prompt: Prompt, hasOpenRacks: boolean) {
    super(gameKind, game, file, prompt);
    const isShared = prompt.isInteractive && peopleAt(this.runner.snapshot.status).length > 1;
    this.#privacy = hasOpenRacks ? 'open' : isShared ? 'covered' : 'mover';
    this.#random = createRandom(Game[unwrap](game).setup.seed, SHUFFLE_STREAM);
    if (game.canChallenge) this.say(this.#news);
    if (!game.result) this.say(PLAY.opening);
  }

  protected announce(before: Snapshot): void {
    const game = this.live;
    this.#shuffledRack = null;
    this.hasChanged = true;
    if (before.status.moveCount === this.runner.snapshot.status.moveCount) return;
    // The message before stays on show, so that a person sees their own move beside the computer's reply.
    if (!game.result || !this.prompt.canRedraw) this.messages = [...this.messages.slice(-1), this.#news];
    else this.messages = Game[unwrap](game).state.step?.kind === 'challenge' ? [this.#news] : [];
  }

  protected picture(): string[] {
    const game = this.live;
    const { sees } = this.#sight;
    // Nobody gets to think for free.
    const racks = game.players.map(({ rack }, seat) =>
      sees(seat) && !this.#isPaused ? (seat === game.turn && this.#shuffledRack) || rack : null,
    );
    const { rules, result, turn } = game;
    const isOnPrompt = (seat: number): boolean => seat === turn && this.prompt.canRedraw && !result && !game.isPaused;
    const clocks = racks.map((_, seat) => (rules.minutes && !isOnPrompt(seat) ? game.timeLeft(seat) : null));
    return drawGame(game, racks, clocks);
  }

  protected override draw(): void {
    if (!this.runner.waitsForComputer) return super.draw();
    if (!this.prompt.canRedraw) return print(this.messages.splice(0));
    super.draw();
    print(colors.dim(PLAY.thinking({ name: this.names[this.live.turn] })));
  }

  protected question(): string {
    const game = this.live;
    if (game.result) return PLAY.afterwards;
    if (game.isPaused) return PLAY.paused;
    const question = (this.#sight.waitingFor === null ? TERMINAL.move : PLAY.handOver)({ name: this.names[game.turn] });
    const seconds = game.timeLeft(game.turn);
    if (seconds === Infinity) return question;
    return `${(seconds < 0 ? colors.red : String)(`[${describeTime(seconds)}]`)} ${question}`;
  }

  protected async hear(line: string | null | undefined, seat: number): Promise<void> {
    if (line === undefined) return;
    if (this.#isPaused || this.#sight.waitingFor !== null) {
      this.hasQuit = line === null || /^(quit|exit)$/i.test(line);
      if (!this.#isPaused) this.#seated = seat;
      else if (!this.hasQuit) await this.runner.act(seat, { pause: false });
    } else if (!this.leavesWith(line)) {
      const input = readTypedInput(this.live.edition.alphabet, line, this.#commands, this.#moversRack);
      if ('move' in input) await this.#move(input.move, line === '');
      else await this.#commands[input.command](input.argument, input.isDoubled);
    }
  }

  get #news(): string {
    return say(this.runner.snapshot.news.slice(-1));
  }

  get #isPaused(): boolean {
    return this.live.isPaused && !this.live.result;
  }

  get #seating(): Seating {
    const { computers, isOver } = this.runner.snapshot.status;
    return { privacy: this.#privacy, computers, turn: this.live.turn, isOver };
  }

  get #sight(): Sight {
    return sightOf(this.#seating, this.#seated === this.live.turn);
  }

  get #moversRack(): Rack {
    return Game[unwrap](this.live).state.racks[this.live.turn];
  }

  get #fullNames(): string[] {
    return this.live.players.map(({ name }) => name);
  }

  #act(action: GameAction, seat = this.live.turn): Promise<void> {
    return this.runner.act(seat, action);
  }

  async #move(move: Move, needsConfirming = false): Promise<void> {
    const { setup, state } = Game[unwrap](this.live);
    const isAccepting = awaitsAcceptance(setup, state);
    const warning =
      'word' in move || isAccepting ? '' : stallWarning(this.live.viewFor(null), 'pass' in move ? 'pass' : 'exchange');
    const question = warning ? PLAY.goOn({ warning }) : isAccepting ? PLAY.accept : PLAY.skip;
    if (!(needsConfirming || warning) || (await this.prompt.confirm(question))) await this.#act({ move });
  }

  /** The person that a name or a seat's number stands for; with neither, the one to move. */
  #personNamed(typed: string): number {
    const people = peopleAt(this.#seating);
    const seat = typed === '' ? this.live.turn : findSeat(this.live, typed, people);
    if (seat !== undefined) return seat;
    throw badCommand(PLAY.whoResigns({ typed: quote(typed), choices: seatChoices(this.live, people) }));
  }

  readonly #commands: Commands = {
    ...this.sharedCommands,
    exchange: async () => {
      const tiles = this.prompt.isInteractive ? await this.prompt.ask(PLAY.whichTiles) : '';
      await this.#move(readMove(this.live.edition.alphabet, `exchange ${tiles ?? ''}`, { rack: this.#moversRack }));
    },
    shuffle: () => {
      this.#shuffledRack = shuffled(this.live.players[this.live.turn].rack, this.#random);
      this.hasChanged = true;
    },
    challenge: (typed) => this.#act({ challenge: true, words: typed === '' ? undefined : wordsIn(typed) }),
    pause: () => this.#act({ pause: true }),
    unseen: () => this.say(describeUnseen(this.live.unseen(this.live.turn))),
    history: () => this.screen.page(scoreSheet(this.live.events, this.#fullNames, !this.#sight.seesAll)),
    hint: () => {
      const hints = hintsFor(this.live, HINTS).map(describeHint);
      this.say(PLAY.hint({ hints: hints.reduce((first, second) => PLAY.or({ first, second })) }));
    },
    export: async (path, isDoubled) => {
      // A script that pipes in the moves has nobody to hide tiles from.
      const record = this.prompt.isInteractive ? recordShowing(this.live, shownInRecord(this.#seating)) : this.live;
      this.say(await exportRecord(record, this.prompt, path, isDoubled));
    },
    review: () => {
      if (!this.live.result) throw badCommand(say(REVIEW.waitsForEnd));
      return this.screen.page(reviewSheet(review(this.live), this.#fullNames));
    },
    resign: async (typed) => {
      requireUnfinished(this.live);
      const seat = this.#personNamed(typed);
      const question = seat === this.live.turn ? PLAY.resign : PLAY.resignFor({ name: this.names[seat] });
      if (await this.prompt.confirm(say([question, this.names.length > 2 ? MOVES.endsForEveryone : ''])))
        await this.#act({ resign: true }, seat);
    },
    help: () => this.screen.page(instructions(this.live)),
  };
}
