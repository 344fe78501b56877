import { NAMES } from '../../messages/terminal-sheets';
import { toldApart } from '../../session/seats';
import { requireName } from '../../support/arguments';
import type { Prompt } from './prompt';

export function standInName(seat: number): string {
  return NAMES.player({ number: seat + 1 });
}

export function computerNames(levels: readonly string[]): string[] {
  const name = levels.length > 1 ? NAMES.numberedComputer : NAMES.computer;
  return levels.map((level, index) => name({ level, number: index + 1 }));
}

/** Asks for names until there are `count`. It returns null if the input ends first. */
export async function askForNames(prompt: Prompt, given: readonly string[], count: number): Promise<string[] | null> {
  const names = [...given].map(requireName);
  while (names.length < count) {
    const standIn = standInName(names.length);
    const name = await prompt.ask(NAMES.ask({ player: standIn }));
    if (name === null) return null;
    names.push(name || standIn);
  }
  return toldApart(names);
}
