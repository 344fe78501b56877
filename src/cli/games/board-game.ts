// The conversation of a game in the terminal. Game has the rules.
import { say } from '../../messages/message';
import { MOVES } from '../../messages/moves';
import { setImmediate } from 'node:timers/promises';
import { review } from '../../analysis/review/review';
import type { Move } from '../../board/move';
import { readMove } from '../../board/notation';
import { hintsFor } from '../../computer/hint';
import { Game } from '../../game/play/game';
import { awaitsAcceptance } from '../../game/play/state';
import { describeHint, describeStep, stallWarning } from '../../records/describe';
import { recordShowing } from '../../records/from-game';
import { peopleAt, shownInRecord, sightOf, type RackPrivacy, type Seating, type Sight } from '../../session/privacy';
import { computerSeats } from '../../session/seats';
import { playComputer, undoToPerson } from '../../session/turns';
import { requireUnfinished } from '../../support/arguments';
import { unwrap } from '../../support/boundary';
import { quote, ScrabbleError } from '../../support/errors';
import { createRandom, shuffled, type Random } from '../../support/random';
import type { Rack } from '../../tiles/rack';
import { wordsIn } from '../../words/look-up';
import { colors, print } from '../terminal/output';
import type { Prompt } from '../terminal/prompt';
import { reviewSheet, scoreSheet } from '../terminal/score-sheet';
import { wrap } from '../terminal/text';
import { askOnClock } from './clock-prompt';
import { drawGame, nameOf, namesOf } from '../terminal/draw-game';
import { instructions } from './instructions';
import type { SaveFile } from '../files/save-file';
import { Saving } from './saving';
import { Screen } from '../terminal/screen';
import { checkWords, defineWord, describeUnseen, exportRecord } from './side-commands';
import { readTypedInput, type Commands } from './typed-input';

const HINTS = 3;
/** Far from the streams that the game and the computer draw on. */
const SHUFFLE_STREAM = 2 ** 30;

const isQuit = (answer: string | null | undefined): boolean => answer === null || /^(quit|exit)$/i.test(answer ?? '');

export class Session {
  readonly #game: Game;
  readonly #prompt: Prompt;
  readonly #screen: Screen;
  readonly #computers: readonly (string | null)[];
  readonly #random: Random;
  readonly #privacy: RackPrivacy;
  readonly #saving: Saving;
  /** Whether the end of the game has been shown and saved. A clock can end it at any moment. */
  #isOver: boolean;
  /** The mover's tiles in the order that they shuffled them. */
  #shuffledRack: string[] | null = null;
  /** The seat of the person at the keyboard. */
  #seated: number | null = null;
  #messages: string[] = ['Type a move, such as "8H WORD" across or "H8 WORD" down, or "help".'];
  #hasChanged = true;
  #hasQuit = false;

  constructor(game: Game, saveFile: SaveFile, prompt: Prompt, hasOpenRacks: boolean) {
    this.#game = game;
    this.#saving = new Saving(game, saveFile, prompt);
    this.#isOver = game.result !== null;
    this.#prompt = prompt;
    this.#screen = new Screen(prompt);
    const { seed } = Game[unwrap](game).setup;
    this.#computers = computerSeats(game);
    const isShared = prompt.isInteractive && peopleAt({ computers: this.#computers }).length > 1;
    this.#privacy = hasOpenRacks ? 'open' : isShared ? 'covered' : 'mover';
    this.#random = createRandom(seed, SHUFFLE_STREAM);
  }

  async run(): Promise<void> {
    const game = this.#game;
    if (game.result) this.#messages = [];
    else if (game.canChallenge) this.#messages.unshift(describeStep(Game[unwrap](game), namesOf(game)));
    this.#notify(this.#saving.begin());
    try {
      while (!this.#hasQuit) {
        if (game.result && !this.#isOver) this.#made();
        else if (!game.result && game.isPaused) await this.#waitWhilePaused();
        else if (!game.result && this.#computers[game.turn]) await this.#computerTurn();
        else await this.#personTurn();
      }
      this.#saving.end();
    } finally {
      this.#screen.close();
    }
    if (game.result && this.#prompt.canRedraw) print(drawGame(game, this.#racks()));
    this.#saving.sayGoodbye('play');
  }

  #seating(): Seating {
    const { turn, result } = this.#game;
    return { privacy: this.#privacy, computers: this.#computers, turn, isOver: result !== null };
  }

  #sight(): Sight {
    return sightOf(this.#seating(), this.#seated === this.#game.turn);
  }

  #racks(): (string[] | null)[] {
    const { players, turn } = this.#game;
    const { sees } = this.#sight();
    // Nobody gets to think for free.
    const isHidden = this.#game.isPaused && !this.#game.result;
    return players.map(({ rack }, seat) =>
      sees(seat) && !isHidden ? (seat === turn && this.#shuffledRack) || rack : null,
    );
  }

  #moversRack(): Rack {
    return Game[unwrap](this.#game).state.racks[this.#game.turn];
  }

  #draw(): void {
    const messages = this.#messages.flatMap((message) => wrap(message));
    if (this.#hasChanged || this.#prompt.canRedraw)
      this.#screen.show([...drawGame(this.#game, this.#racks(), this.#prompt.canRedraw), ...messages]);
    else print(messages);
  }

  async #computerTurn(): Promise<void> {
    const { turn } = this.#game;
    if (this.#prompt.canRedraw) {
      this.#draw();
      print(colors.dim(`${nameOf(this.#game, turn)} is thinking…`));
    } else print(this.#messages.splice(0));
    // Lets a Ctrl-C through, even when only computers play.
    await setImmediate();
    this.#hasQuit = this.#prompt.isInteractive && this.#prompt.isClosed;
    playComputer(this.#game);
    this.#made();
  }

  async #waitWhilePaused(): Promise<void> {
    this.#draw();
    const answer = await this.#prompt.ask('The clocks are paused. Press Enter to go on, or type quit. ');
    this.#hasQuit = isQuit(answer);
    if (this.#hasQuit) return;
    this.#game.resume();
    this.#changed();
  }

  async #handOver(): Promise<void> {
    const { turn } = this.#game;
    if (this.#sight().waitingFor === null) return;
    this.#draw();
    const answer = await askOnClock(
      this.#prompt,
      this.#game,
      `${nameOf(this.#game, turn)}, press Enter to see your rack. `,
    );
    this.#hasQuit = isQuit(answer);
    this.#seated = turn;
  }

  async #personTurn(): Promise<void> {
    await this.#handOver();
    if (this.#hasQuit || this.#isOver !== (this.#game.result !== null)) return;
    this.#draw();
    this.#messages = [];
    this.#hasChanged = false;
    const game = this.#game;
    const line = await askOnClock(
      this.#prompt,
      game,
      this.#isOver ? 'Type review, export FILE or undo, or Enter to leave> ' : `${nameOf(game, game.turn)}'s move> `,
    );
    if (line === undefined) return;
    if (line === null || (this.#isOver && line === '')) {
      this.#hasQuit = true;
      return;
    }
    try {
      const input = readTypedInput(game.edition.alphabet, line, this.#commands, this.#moversRack());
      await ('move' in input
        ? this.#move(input.move, line === '')
        : this.#commands[input.command](input.argument, input.isDoubled));
    } catch (error) {
      if (!(error instanceof ScrabbleError)) throw error;
      this.#messages.push(colors.red(error.message));
    }
  }

  async #move(move: Move, needsConfirming = false): Promise<void> {
    const { setup, state } = Game[unwrap](this.#game);
    const isAccepting = awaitsAcceptance(setup, state);
    const warning = 'word' in move || isAccepting ? '' : stallWarning(this.#game.viewFor(null));
    const question = warning
      ? `${warning} Go on?`
      : isAccepting
        ? 'Accept the play, and end the game?'
        : 'Skip your turn?';
    if ((needsConfirming || warning) && !(await this.#prompt.confirm(question))) return;
    this.#game.play(move);
    this.#made();
  }

  #made(): void {
    const game = this.#game;
    const news = describeStep(Game[unwrap](game), namesOf(game));
    const wasChallenge = Game[unwrap](game).state.step?.kind === 'challenge';
    // The message before stays on show, so that a person sees their own move beside the computer's reply.
    if (!game.result || !this.#prompt.canRedraw) this.#messages = [...this.#messages.slice(-1), news];
    else this.#messages = wasChallenge ? [news] : [];
    this.#changed();
  }

  #changed(): void {
    this.#shuffledRack = null;
    this.#hasChanged = true;
    this.#isOver = this.#game.result !== null;
    this.#notify(this.#saving.save());
  }

  #notify(notice: string | null): void {
    if (notice) this.#messages = [notice];
  }

  #say(message: string): void {
    this.#messages.push(message);
  }

  /** The person that a name or a seat's number stands for; with neither, the one to move. */
  #personNamed(typed: string): number {
    const { players, turn } = this.#game;
    if (typed === '') return turn;
    const people = peopleAt({ computers: this.#computers });
    const named = people.filter((seat) => players[seat].name.toLowerCase() === typed.toLowerCase());
    const [seat, another] = named.length > 0 ? named : people.filter((each) => `${each + 1}` === typed);
    if (seat !== undefined && another === undefined) return seat;
    const choices = people.map((each) => `${each + 1} for ${nameOf(this.#game, each)}`).join(', ');
    throw new ScrabbleError(
      'BAD_INPUT',
      `${quote(typed)} is not one person at this table. Type resign and ${choices}.`,
    );
  }

  readonly #commands: Commands = {
    exchange: async () => {
      const tiles = this.#prompt.isInteractive ? await this.#prompt.ask('Which tiles? ') : '';
      await this.#move(readMove(this.#game.edition.alphabet, `exchange ${tiles ?? ''}`, { rack: this.#moversRack() }));
    },
    shuffle: () => {
      this.#shuffledRack = shuffled(this.#game.players[this.#game.turn].rack, this.#random);
      this.#hasChanged = true;
    },
    challenge: (typed) => {
      this.#game.challenge({ words: typed === '' ? undefined : wordsIn(typed) });
      this.#made();
    },
    pause: () => {
      if (this.#game.rules.minutes === undefined) throw new ScrabbleError('BAD_INPUT', 'This game has no clock.');
      requireUnfinished(this.#game);
      this.#game.pause();
      this.#changed();
    },
    check: (words) => this.#say(checkWords(this.#game, words)),
    define: (word) => this.#say(defineWord(this.#game, word)),
    unseen: () => this.#say(describeUnseen(this.#game.unseen(this.#game.turn))),
    history: () => this.#screen.page(scoreSheet(this.#game.events, this.#names(), !this.#sight().seesAll)),
    hint: () => {
      const hints = hintsFor(this.#game, HINTS).map(describeHint);
      this.#say(`Hint: ${hints.join(', or ')}.`);
    },
    undo: () => {
      const { player, what } = undoToPerson(this.#game);
      this.#say(`Took back ${nameOf(this.#game, player)}'s ${what}.`);
      this.#changed();
    },
    save: (path) => this.#say(this.#saving.saveAs(path)),
    export: async (path, isDoubled) => {
      // A script that pipes in the moves has nobody to hide tiles from.
      const record = this.#prompt.isInteractive
        ? recordShowing(this.#game, shownInRecord(this.#seating()))
        : this.#game;
      this.#say(await exportRecord(record, this.#prompt, path, isDoubled));
    },
    review: () => {
      if (!this.#game.result)
        throw new ScrabbleError('BAD_INPUT', 'A review shows every rack, so it waits for the end of the game.');
      return this.#screen.page(reviewSheet(review(this.#game), this.#names()));
    },
    resign: async (name) => {
      requireUnfinished(this.#game);
      const player = this.#personNamed(name);
      const { players, turn } = this.#game;
      const question = `Give up this game${player === turn ? '' : ` for ${nameOf(this.#game, player)}`}?`;
      if (!(await this.#prompt.confirm(players.length > 2 ? `${question} ${say(MOVES.endsForEveryone)}` : question)))
        return;
      this.#game.resign({ player });
      this.#made();
    },
    help: () => this.#screen.page(instructions(this.#game)),
    quit: async () => {
      this.#hasQuit = await this.#saving.mayQuit();
    },
  };

  #names(): string[] {
    return this.#game.players.map(({ name }) => name);
  }
}
