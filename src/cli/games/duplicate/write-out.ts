import { existsSync, statSync } from 'node:fs';
import { TERMINAL } from '../../../messages/terminal';
import { DUPLICATE_LINES } from '../../../messages/terminal-duplicate';
import { shownPath } from '../../files/read-file';
import { writeSafely } from '../../files/write-file';
import type { Prompt } from '../../terminal/prompt';
import { badCommand } from '../typed-input';

/** Writes a sheet or the standings. A script cannot be asked, so it replaces nothing, and nobody replaces a save. */
export async function writeOut(prompt: Prompt, path: string, text: string): Promise<string> {
  const shown = { path: shownPath(path) };
  if (existsSync(path) && statSync(path).size > 0) {
    if (!prompt.isInteractive || !/\.(txt|csv)$/i.test(path)) throw badCommand(TERMINAL.inUse(shown));
    if (!(await prompt.confirm(TERMINAL.replace(shown)))) return DUPLICATE_LINES.notWritten;
  }
  await writeSafely(path, text);
  return DUPLICATE_LINES.written(shown);
}
