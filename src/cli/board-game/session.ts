// The conversation of a game in the terminal. Game has the rules.
import { existsSync, statSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import type { Move } from '../../board/move';
import { suggestMoves } from '../../computer/hint';
import { review } from '../../analysis/review';
import { peopleAt, sightOf, type RackPrivacy, type Sight } from '../../session/privacy';
import { computerSeats } from '../../session/seats';
import { playComputer, undoToPerson } from '../../session/turns';
import { unwrap } from '../../support/boundary';
import { ScrabbleError } from '../../support/errors';
import { Game } from '../../game/game';
import type { Turn } from '../../game/turn';
import { describeEvent, describeScoredMove, describeTurn } from '../../records/describe';
import { formatGCG } from '../../records/format-gcg';
import { createRandom, shuffled, type Random } from '../../support/random';
import { shownPath } from '../files';
import { colors, print, programName, warn } from '../output';
import type { Prompt } from '../terminal/prompt';
import { reviewSheet, scoreSheet } from '../terminal/score-sheet';
import { wrap } from '../terminal/text';
import { writeSafely } from '../write-file';
import { drawGame, nameOf } from './draw-game';
import { instructions } from './instructions';
import type { SaveFile } from './save-file';
import { Screen } from './screen';
import { readTypedInput, readTypedTiles, type CommandName } from './typed-input';

const HINTS = 3;
/** Far from the streams that the game and the computer draw on. */
const SHUFFLE_STREAM = 2 ** 30;

export class Session {
  readonly #game: Game;
  readonly #prompt: Prompt;
  readonly #screen: Screen;
  readonly #computers: readonly (string | null)[];
  readonly #random: Random;
  readonly #privacy: RackPrivacy;
  #saveFile: SaveFile;
  /** Whether the last try to save failed. */
  #isBehind = false;
  /** The mover's tiles in the order that they shuffled them. */
  #shuffledRack: string[] | null = null;
  /** The seat of the person at the keyboard. */
  #seated: number | null = null;
  #messages: string[] = ['Type a move, such as "8H WORD" across or "H8 WORD" down, or "help".'];
  #hasChanged = true;
  #hasQuit = false;

  constructor(game: Game, saveFile: SaveFile, prompt: Prompt, hasOpenRacks: boolean) {
    this.#game = game;
    this.#saveFile = saveFile;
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
    // A game in the data folder waits for its first move, or it would hide the last real one from --resume.
    if (this.#saveFile.isChosen) this.#save();
    try {
      while (!this.#hasQuit) {
        if (!game.result && this.#computers[game.turn]) await this.#computerTurn();
        else await this.#personTurn();
      }
      // There may be room by now.
      if (this.#isBehind) this.#save();
    } finally {
      this.#screen.close();
    }
    if (game.result && this.#prompt.canRedraw) print(drawGame(game, this.#racks()));
    this.#sayGoodbye();
  }

  #sight(): Sight {
    const { turn, result } = this.#game;
    return sightOf(
      { privacy: this.#privacy, computers: this.#computers, turn, isOver: result !== null },
      this.#seated === turn,
    );
  }

  #racks(): (string[] | null)[] {
    const { players, turn } = this.#game;
    const { sees } = this.#sight();
    return players.map(({ rack }, seat) => (sees(seat) ? (seat === turn && this.#shuffledRack) || rack : null));
  }

  #draw(): void {
    const messages = this.#messages.flatMap((message) => wrap(message));
    if (this.#hasChanged || this.#prompt.canRedraw)
      this.#screen.show([...drawGame(this.#game, this.#racks()), ...messages]);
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
    this.#made(playComputer(this.#game));
  }

  async #handOver(): Promise<void> {
    const { turn } = this.#game;
    if (this.#sight().waitingFor === null) return;
    this.#draw();
    const answer = await this.#prompt.ask(`${nameOf(this.#game, turn)}, press Enter to see your rack. `);
    this.#hasQuit = answer === null || /^(quit|exit)$/i.test(answer);
    this.#seated = turn;
  }

  async #personTurn(): Promise<void> {
    await this.#handOver();
    if (this.#hasQuit) return;
    this.#draw();
    this.#messages = [];
    this.#hasChanged = false;
    const game = this.#game;
    const line = await this.#prompt.ask(
      game.result ? 'Type review, export FILE or undo, or Enter to leave> ' : `${nameOf(game, game.turn)}'s move> `,
    );
    if (line === null || (game.result && line === '')) {
      this.#hasQuit = true;
      return;
    }
    try {
      const input = readTypedInput(game.edition.alphabet, line);
      await ('move' in input
        ? this.#move(input.move, line === '')
        : this.#commands[input.command](input.argument, input.isDoubled));
    } catch (error) {
      if (!(error instanceof ScrabbleError)) throw error;
      this.#messages.push(colors.red(error.message));
    }
  }

  async #move(move: Move, needsConfirming = false): Promise<void> {
    if (!needsConfirming || (await this.#prompt.confirm('Skip your turn?'))) this.#made(this.#game.play(move));
  }

  #made(turn: Turn): void {
    // The message before stays on show, so that a person sees their own move beside the computer's reply.
    this.#messages = [...this.#messages.slice(-1), describeTurn(turn, nameOf(this.#game, turn.player))];
    if (this.#game.result && this.#prompt.canRedraw) this.#messages = [];
    this.#changed();
  }

  #changed(): void {
    this.#shuffledRack = null;
    this.#hasChanged = true;
    this.#save();
  }

  #save(): void {
    let notice: string | null;
    try {
      notice = this.#saveFile.write(this.#game);
      this.#isBehind = false;
    } catch (error) {
      if (!(error instanceof ScrabbleError)) throw error;
      notice = `Not saved. ${error.message} Try "save FILE".`;
      this.#isBehind = true;
    }
    if (notice && this.#prompt.canRedraw) this.#messages = [colors.yellow(notice)];
    else if (notice) warn(notice);
  }

  #sayGoodbye(): void {
    const path = shownPath(this.#saveFile.path);
    const command = this.#game.result ? 'review' : 'play --resume';
    const advice = `${programName()} ${command} ${/^[\w./-]+$/.test(path) ? path : `"${path}"`}`;
    if (this.#isBehind) {
      warn(`The game could not be saved.${this.#saveFile.holdsGame ? ` Its last good save is still in ${path}.` : ''}`);
    } else if (this.#saveFile.holdsGame)
      print([`The game is saved. To ${this.#game.result ? 'review it' : 'carry on'}:`, `  ${advice}`]);
  }

  readonly #commands: Record<CommandName, (argument: string, isDoubled: boolean) => void | Promise<void>> = {
    exchange: async (typed) => {
      const tiles = typed || (this.#prompt.isInteractive ? await this.#prompt.ask('Which tiles? ') : '');
      const { edition, players, turn } = this.#game;
      await this.#move({ exchange: readTypedTiles(edition, tiles ?? '', players[turn].rack) });
    },
    shuffle: () => {
      this.#shuffledRack = shuffled(this.#game.players[this.#game.turn].rack, this.#random);
      this.#hasChanged = true;
    },
    unseen: () => {
      const counts = Object.entries(this.#game.unseen(this.#game.turn)).filter(([, count]) => count > 0);
      const total = counts.reduce((sum, [, count]) => sum + count, 0);
      this.#messages.push(`${total} unseen tiles: ${counts.map(([tile, count]) => `${tile}:${count}`).join(' ')}`);
    },
    history: () => this.#screen.page(scoreSheet(this.#game.history, this.#names(), !this.#sight().seesAll)),
    hint: () => {
      const hints = suggestMoves(this.#game, HINTS).map(describeScoredMove);
      this.#messages.push(`Hint: ${hints.join(', or ')}.`);
    },
    undo: () => {
      const turn = undoToPerson(this.#game);
      this.#messages.push(`Took back ${nameOf(this.#game, turn.player)}'s ${describeEvent(turn, true)}.`);
      this.#changed();
    },
    save: (path) => {
      const saveFile = path === '' ? this.#saveFile : this.#saveFile.movedTo(path);
      saveFile.write(this.#game);
      const earlier = this.#saveFile;
      [this.#saveFile, this.#isBehind] = [saveFile, false];
      if (earlier !== saveFile) earlier.retire();
      this.#messages.push(`Saved to ${shownPath(saveFile.path)}.`);
    },
    export: async (path, isDoubled) => {
      if (path === '') throw new ScrabbleError('BAD_INPUT', 'Name a file, as in "export game.gcg".');
      if (existsSync(path) && statSync(path).size > 0) {
        if (!/\.gcg$/i.test(path))
          throw new ScrabbleError('BAD_INPUT', `${shownPath(path)} is in use. Choose another name.`);
        if (!(await this.#prompt.confirm(`Replace ${shownPath(path)}?`))) return;
      }
      writeSafely(path, formatGCG(this.#game, { goingOut: isDoubled ? 'double' : undefined }));
      this.#messages.push(`Exported to ${shownPath(path)}.`);
    },
    review: () => {
      if (!this.#game.result)
        throw new ScrabbleError('BAD_INPUT', 'A review shows every rack, so it waits for the end of the game.');
      return this.#screen.page(reviewSheet(review(this.#game), this.#names()));
    },
    resign: async () => {
      if (await this.#prompt.confirm('Give up this game?')) this.#made(this.#game.resign());
    },
    help: () => this.#screen.page(instructions(this.#game)),
    quit: async () => {
      if (this.#isBehind) this.#save();
      this.#hasQuit = !this.#isBehind || (await this.#prompt.confirm('The game is not saved. Quit anyway?'));
    },
  };

  #names(): string[] {
    return this.#game.players.map(({ name }) => name);
  }
}
