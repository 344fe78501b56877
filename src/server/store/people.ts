// What the server keeps for each key: which games are its person's, and where to notify them. One small file each.
import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import { readSave } from '../../support/saved-file';
import { Sequence } from '../../support/sequence';
import { isId } from '../secrets';
import { unlessMissing, type Store } from './store';

export interface Subscription {
  readonly endpoint: string;
  readonly keys: { readonly p256dh: string; readonly auth: string };
}

export interface Person {
  /** Their ids, oldest first. */
  readonly games: readonly string[];
  /** Those taken off the list, whose seats a new key must still take over. */
  readonly forgotten: readonly string[];
  readonly subscriptions: readonly Subscription[];
}

export const NOBODY: Person = { games: [], forgotten: [], subscriptions: [] };

const FORMAT = 'scrabble-kit/person';
const VERSION = 1;
const FILE_NAME = /^person-([\da-f]{64})\.json$/;

const ids = v.array(v.pipe(v.string(), v.check(isId)));
const schema: v.GenericSchema<Person> = v.object({
  games: ids,
  forgotten: ids,
  subscriptions: v.array(v.object({ endpoint: v.string(), keys: v.object({ p256dh: v.string(), auth: v.string() }) })),
});

export class People {
  readonly #changes = new Sequence();

  constructor(readonly store: Store) {}

  async ids(): Promise<string[]> {
    return (await readdir(this.store.folder)).flatMap((name) => FILE_NAME.exec(name)?.[1] ?? []);
  }

  async read(id: string): Promise<Person> {
    const text = await readFile(this.#pathOf(id), 'utf8').catch(unlessMissing);
    if (text === null) return NOBODY;
    try {
      return readSave(text, FORMAT, VERSION, schema);
    } catch (error) {
      throw new Error(`${this.#pathOf(id)}: ${(error as Error).message}`, { cause: error });
    }
  }

  async changedAt(id: string): Promise<number> {
    return (await stat(this.#pathOf(id))).mtimeMs;
  }

  /** A person with nothing to keep has no file. */
  change(id: string, change: (person: Person) => Partial<Person>): Promise<void> {
    return this.#changes.run(async () => {
      const before = await this.read(id);
      const person = { ...before, ...change(before) };
      if (Object.values(person).every(({ length }) => length === 0)) await rm(this.#pathOf(id), { force: true });
      else if (JSON.stringify(person) !== JSON.stringify(before))
        await this.store.replace(this.#pathOf(id), JSON.stringify({ format: FORMAT, version: VERSION, ...person }));
    });
  }

  #pathOf(id: string): string {
    return join(this.store.folder, `person-${id}.json`);
  }
}
