// Keeping a game in the terminal saved as it goes. If that fails the game goes on, and the players are told.
import { say } from '../../messages/message';
import { TERMINAL } from '../../messages/terminal';
import { ScrabbleError, textOf } from '../../support/errors';
import { shownPath } from '../files/read-file';
import type { SaveFile } from '../files/save-file';
import { COMMAND_FOR } from '../files/saved-games';
import { print, programName, warn } from '../terminal/output';
import type { Prompt } from '../terminal/prompt';

export class Saving {
  /** Whether the last try to save failed. */
  isBehind = false;
  #notice = '';

  constructor(
    public file: SaveFile,
    readonly prompt: Prompt,
  ) {}

  async save(text: string): Promise<void> {
    try {
      this.#notice = await this.file.write(text);
      this.isBehind = false;
    } catch (error) {
      if (!(error instanceof ScrabbleError)) throw error;
      this.#notice = TERMINAL.notSaved({ cause: textOf(error) });
      this.isBehind = true;
    }
    if (this.#notice && !this.prompt.canRedraw) warn(this.takeNotice());
  }

  /** What the screen has yet to say about the last save. */
  takeNotice(): string {
    const notice = this.#notice;
    this.#notice = '';
    return notice;
  }

  /** With no path it saves where it did before. */
  async saveAs(path: string, text: string): Promise<string> {
    const [earlier, file] = [this.file, path === '' ? this.file : this.file.movedTo(path)];
    await file.write(text);
    [this.file, this.isBehind] = [file, false];
    if (earlier !== file) earlier.retire();
    return TERMINAL.savedTo({ path: shownPath(file.path) });
  }

  sayGoodbye(isOver: boolean): void {
    const { holdsGame, kind } = this.file;
    const path = shownPath(this.file.path);
    const [toStudy, studyCommand] =
      kind === 'duplicate' ? [TERMINAL.savedToTry, 'puzzle'] : [TERMINAL.savedToReview, 'review'];
    const command = isOver ? studyCommand : `${COMMAND_FOR[kind]} --resume`;
    if (this.isBehind) warn(say([TERMINAL.couldNotSave, holdsGame ? TERMINAL.lastGoodSave({ path }) : '']));
    else if (holdsGame)
      print([
        isOver ? toStudy : TERMINAL.savedToResume,
        `  ${programName()} ${command} ${/^[\w./-]+$/.test(path) ? path : `"${path}"`}`,
      ]);
  }
}
