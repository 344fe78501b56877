// Keeping a game in the terminal saved as it goes, and telling the players when that fails.
import type { LiveGame } from '../../game/live';
import { ScrabbleError } from '../../support/errors';
import { shownPath } from '../files/read-file';
import { colors, print, programName, warn } from '../terminal/output';
import type { Prompt } from '../terminal/prompt';
import type { SaveFile } from '../files/save-file';

export class Saving {
  readonly #game: LiveGame;
  readonly #prompt: Prompt;
  #file: SaveFile;
  /** Whether the last try to save failed. */
  #isBehind = false;

  constructor(game: LiveGame, file: SaveFile, prompt: Prompt) {
    this.#game = game;
    this.#file = file;
    this.#prompt = prompt;
  }

  /** A game in the data folder waits for its first move, or it would hide the last real one from --resume. */
  begin(): string | null {
    return this.#file.isChosen ? this.save() : null;
  }

  /** Returns a notice for the screen, if there is one. Without a screen it is printed at once. */
  save(): string | null {
    let notice: string | null;
    try {
      notice = this.#file.write(this.#game);
      this.#isBehind = false;
    } catch (error) {
      if (!(error instanceof ScrabbleError)) throw error;
      notice = `Not saved. ${error.message} Try "save FILE".`;
      this.#isBehind = true;
    }
    if (notice && !this.#prompt.canRedraw) warn(notice);
    return notice && this.#prompt.canRedraw ? colors.yellow(notice) : null;
  }

  /** With no path it saves where it did before. */
  saveAs(path: string): string {
    const file = path === '' ? this.#file : this.#file.movedTo(path);
    file.write(this.#game);
    const earlier = this.#file;
    [this.#file, this.#isBehind] = [file, false];
    if (earlier !== file) earlier.retire();
    return `Saved to ${shownPath(file.path)}.`;
  }

  async mayQuit(): Promise<boolean> {
    if (this.#isBehind) this.save();
    return !this.#isBehind || this.#prompt.confirm('The game is not saved. Quit anyway?');
  }

  /** There may be room by now, and a clock has run since the last move. */
  end(): void {
    const hasClockRun = this.#file.holdsGame && this.#game.rules.minutes !== undefined;
    if (this.#isBehind || hasClockRun) this.save();
  }

  /** `command` is the one that carries this kind of game on. */
  sayGoodbye(command: string): void {
    const { result } = this.#game;
    const { holdsGame } = this.#file;
    const path = shownPath(this.#file.path);
    const advice = `${programName()} ${result ? 'review' : `${command} --resume`} ${/^[\w./-]+$/.test(path) ? path : `"${path}"`}`;
    if (this.#isBehind)
      warn(`The game could not be saved.${holdsGame ? ` Its last good save is still in ${path}.` : ''}`);
    else if (holdsGame) print([`The game is saved. To ${result ? 'review it' : 'carry on'}:`, `  ${advice}`]);
  }
}
