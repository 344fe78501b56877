// How GCG pragmas and CGP options name an edition. Read in the wrong one, a record would give wrong scores.
import { editionOf, ENGLISH, type Edition } from './edition';
import { NAMED_EDITIONS } from './named';
import type { EditionSpec } from './spec';
import { inContext, quote, ScrabbleError } from '../support/errors';

export interface Setting {
  readonly name: string;
  readonly value: string;
  /** Where it stands, for a message. */
  readonly place?: string;
}

export type Format = 'gcg' | 'cgp';

/** The names of each kind of setting. The first is GCG's and the last is CGP's. `edition` is our own, and holds JSON. */
const NAMES = {
  words: ['lexicon', 'lex'],
  tiles: ['tile-distribution', 'tile-set', 'ld'],
  board: ['board-layout', 'bdn'],
  variant: ['game-type', 'var'],
  bonus: ['bb'],
  whole: ['edition'],
};
type Kind = keyof typeof NAMES;

const WORD_LISTS = {
  french: /^(FRA|ODS)\d/i,
  german: /^(RD\d|deutsch)/i,
  spanish: /^(FILE|FISE)\d/i,
  polish: /^OSPS\d/i,
  norwegian: /^NSF\d/i,
  catalan: /^DISC\d/i,
  dutch: /^(DSW|SWL)\d/i,
  italian: /^ZINGA\d/i,
  swedish: /^SAOL\d/i,
};
const BOARDS = {
  standard: /^(crosswordgame|standard(15)?|classic|scrabble)$/i,
  super: /^(supercrosswordgame|standard21|super)$/i,
  friends: /^(wordswith)?friends$/i,
};
const VARIANTS = { standard: /^(classic|standard|wordsmog)$/i, super: /^(classic|wordsmog)_super$/i };
/** What other programs call the super edition's parts. */
const SUPER = { tiles: 'english_super', board: 'SuperCrosswordGame', variant: 'classic_super' };

function kindOf({ name }: Setting): Kind | undefined {
  return (Object.keys(NAMES) as Kind[]).find((kind) => NAMES[kind].includes(name.toLowerCase()));
}

function matching<Name extends string>(patterns: Record<Name, RegExp>, value: string): Name | undefined {
  return (Object.keys(patterns) as Name[]).find((name) => patterns[name].test(value));
}

function tileSetNamed(value: string): string | undefined {
  const name = value.toLowerCase() === SUPER.tiles ? 'super' : value.toLowerCase();
  return Object.hasOwn(NAMED_EDITIONS, name) ? name : undefined;
}

function editionInJson(text: string): Edition | undefined {
  let spec: EditionSpec;
  try {
    spec = JSON.parse(text) as EditionSpec;
  } catch {
    return undefined;
  }
  return editionOf(spec);
}

/** The edition that some settings name; English if they name none. */
export function editionFrom(settings: readonly Setting[]): Edition {
  const last = (kind: Kind): Setting | undefined =>
    settings.findLast((each) => kindOf(each) === kind && each.value !== '');
  function read<Value>(kind: Kind, what: string, understand: (value: string) => Value | undefined): Value | undefined {
    const setting = last(kind);
    if (!setting) return undefined;
    return inContext('BAD_FILE', setting.place ?? `In ${quote(setting.name)}`, () => {
      const value = understand(setting.value);
      if (value !== undefined) return value;
      throw new ScrabbleError(
        'BAD_FILE',
        `The ${what} ${quote(setting.value)} is not known. Say which edition it is (--edition).`,
      );
    });
  }

  // Someone else's "#edition" may be any text.
  const whole = last('whole')?.value.startsWith('{') && read('whole', 'edition', editionInJson);
  if (whole) return whole;
  const isSuper = read('variant', 'kind of game', (value) => matching(VARIANTS, value)) === 'super';
  const board = read('board', 'board', (value) => matching(BOARDS, value)) ?? (isSuper ? 'super' : undefined);
  const implied =
    matching(WORD_LISTS, last('words')?.value ?? '') ??
    (board === undefined || board === 'standard' ? 'english' : board);
  const base = read('tiles', 'tile set', tileSetNamed) ?? implied;
  const bingoBonus = read('bonus', 'bingo bonus', (value) => (/^\d{1,3}$/.test(value) ? Number(value) : undefined));
  const named = editionOf(base);
  const edition = board === undefined && bingoBonus === undefined ? named : editionOf({ base, board, bingoBonus });
  return edition.playsLike(named) ? named : edition;
}

function settingsFor(edition: Edition, format: Format): Setting[] {
  const setting = (kind: Kind, value: string): Setting => ({
    name: NAMES[kind].at(format === 'gcg' ? 0 : -1) as string,
    value,
  });
  const { choice } = edition;
  if (typeof choice !== 'string') return [setting('whole', JSON.stringify(choice).replaceAll(';', '\\u003b'))];
  if (choice === 'super') return (['tiles', 'board', 'variant'] as const).map((kind) => setting(kind, SUPER[kind]));
  if (choice !== 'friends') return [setting('tiles', choice)];
  return [
    setting('tiles', choice),
    setting('board', choice),
    ...(format === 'cgp' ? [setting('bonus', `${edition.bingoBonus}`)] : []),
  ];
}

function namesEdition(settings: readonly Setting[], edition: Edition): boolean {
  try {
    return editionFrom(settings).playsLike(edition);
  } catch {
    return false;
  }
}

/** The settings to keep, and those to add, so that a file which has them reads in `edition`. */
export function statingEdition<Kept extends Setting>(
  settings: readonly Kept[],
  edition: Edition,
  format: Format,
): [kept: Kept[], added: Setting[]] {
  // The settings of an English position are its caller's business.
  if (namesEdition(settings, edition) || (edition === ENGLISH && format === 'cgp')) return [[...settings], []];
  return [settings.filter((setting) => (kindOf(setting) ?? 'words') === 'words'), settingsFor(edition, format)];
}
