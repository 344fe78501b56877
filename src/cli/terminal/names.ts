import { toldApart } from '../../session/seats';
import { requireName } from '../../support/arguments';
import type { Prompt } from './prompt';

export function standInName(seat: number): string {
  return `Player ${seat + 1}`;
}

export function computerNames(levels: readonly string[]): string[] {
  return levels.map((level, index) => `Computer${levels.length > 1 ? ` ${index + 1}` : ''} (${level})`);
}

/** Asks for names until there are `count`. It returns null if the input ends first. */
export async function askForNames(prompt: Prompt, given: readonly string[], count: number): Promise<string[] | null> {
  const names = [...given].map(requireName);
  while (names.length < count) {
    const standIn = standInName(names.length);
    const name = await prompt.ask(`${standIn}, what is your name? `);
    if (name === null) return null;
    names.push(name || standIn);
  }
  return toldApart(names);
}
