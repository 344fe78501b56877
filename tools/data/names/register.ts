import { lettersAndDigits } from '../../../src/support/accents';

/** Things with several names each, where a name belongs to whichever claims it first. */
export class Register<Thing> {
  readonly #owners = new Map<string, Thing>();
  readonly #names = new Map<Thing, string[]>();

  ownerOf(name: string): Thing | undefined {
    return this.#owners.get(lettersAndDigits(name));
  }

  claim(thing: Thing, names: readonly string[]): void {
    for (const name of names) {
      if (this.ownerOf(name)) continue;
      this.#owners.set(lettersAndDigits(name), thing);
      this.#names.set(thing, [...this.namesOf(thing), name]);
    }
  }

  /** Its main name is the first that it claimed. */
  namesOf(thing: Thing): string[] {
    return this.#names.get(thing) ?? [];
  }

  /** A pack's line: the main name, a note, and the other names. */
  lineOf(thing: Thing, note: string): string {
    const [name, ...others] = this.namesOf(thing);
    return [name, note, ...others].join('\t');
  }
}

/** Each way to write a name, itself first. A rule gives the other ways to write one. */
export function rewritten(name: string, rules: readonly ((name: string) => string[])[]): string[] {
  return rules.reduce((names, rule) => [...new Set([...names, ...names.flatMap(rule)])], [name]);
}

/** A rule that puts each of some words in the place of any of them. */
export function interchanged(...words: string[]): (name: string) => string[] {
  const pattern = new RegExp(`(?<=^|[ -])(${words.join('|')})\\.?(?=[ -])`, 'gi');
  return (name) => words.map((word) => name.replace(pattern, word));
}
