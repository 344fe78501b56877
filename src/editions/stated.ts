// How GCG pragmas and CGP options name an edition. Read in the wrong one, a record would give wrong scores.
import { EDITIONS, UNKNOWN_PART } from '../messages/edition-files';
import type { Text } from '../messages/message';
import { inContext, quote } from '../support/errors';
import { badFile } from '../support/text-file';
import { editionOf, ENGLISH, type Edition } from './edition';
import { NAMED_EDITIONS } from './named';
import { boardRowsOf, formatLayout, parseLayout, rearrangedFrom } from './own-board';
import type { EditionSpec } from './spec';

/** A GCG pragma or a CGP option. */
export interface Setting {
  readonly name: string;
  readonly value: string;
  /** Where it is in the file, for a refusal. */
  readonly place?: Text;
}

type FileFormat = 'gcg' | 'cgp';

/** The settings for each part of an edition: GCG's first, CGP's last. `edition` is our own, and holds JSON. */
const NAMES = {
  words: ['lexicon', 'lex'],
  tiles: ['tile-distribution', 'tile-set', 'ld'],
  board: ['board-layout', 'bdn'],
  variant: ['game-type', 'var'],
  bonus: ['bb'],
  whole: ['edition'],
};
type EditionPart = keyof typeof NAMES;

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
  feud: /^(word)?feud$/i,
};
const VARIANTS = { standard: /^(classic|standard|wordsmog)$/i, super: /^(classic|wordsmog)_super$/i };
/** What other programs call the super edition's parts. */
const SUPER = { tiles: 'english_super', board: 'SuperCrosswordGame', variant: 'classic_super' };

function partNamedBy({ name }: Setting): EditionPart | undefined {
  return (Object.keys(NAMES) as EditionPart[]).find((part) => NAMES[part].includes(name.toLowerCase()));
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

/** A board's name, or its rows. */
function boardStated(value: string): EditionSpec['board'] {
  const board = parseLayout(value);
  // An edition is made of the rows at once, so that a refusal says where in the file they are.
  return board ? [...boardRowsOf(editionOf({ board }))] : matching(BOARDS, value);
}

/** The tile set of a file that names only its word list's language, or its board. */
function impliedBy(language: string | undefined, board = 'standard'): string {
  if (language) return tileSetNamed(`${board}-${language}`) ?? language;
  return board === 'standard' ? 'english' : board;
}

/** The edition that some settings name; English if they name none. */
export function editionFrom(settings: readonly Setting[]): Edition {
  const last = (part: EditionPart): Setting | undefined =>
    settings.findLast((each) => partNamedBy(each) === part && each.value !== '');
  function read<Value>(
    part: keyof typeof UNKNOWN_PART,
    understand: (value: string) => Value | undefined,
  ): Value | undefined {
    const setting = last(part);
    if (!setting) return undefined;
    return inContext('BAD_FILE', setting.place ?? EDITIONS.inSetting({ name: quote(setting.name) }), () => {
      const value = understand(setting.value);
      if (value !== undefined) return value;
      throw badFile([UNKNOWN_PART[part]({ value: quote(setting.value) }), EDITIONS.whichEdition]);
    });
  }

  // Another program's "#edition" may be any text, so only JSON is taken for ours.
  const whole = last('whole')?.value.startsWith('{') && read('whole', editionInJson);
  if (whole) return whole;
  const isSuper = read('variant', (value) => matching(VARIANTS, value)) === 'super';
  const board = read('board', boardStated) ?? (isSuper ? 'super' : undefined);
  const boardName = typeof board === 'string' ? board : undefined;
  const base = read('tiles', tileSetNamed) ?? impliedBy(matching(WORD_LISTS, last('words')?.value ?? ''), boardName);
  const bingoBonus = read('bonus', (value) => (/^\d{1,3}$/.test(value) ? Number(value) : undefined));
  const named = editionOf(base);
  const edition = board === undefined && bingoBonus === undefined ? named : editionOf({ base, board, bingoBonus });
  return edition.playsLike(named) ? named : edition;
}

function settingsFor(edition: Edition, format: FileFormat): Setting[] {
  const setting = (part: EditionPart, value: string): Setting => ({
    name: NAMES[part].at(format === 'gcg' ? 0 : -1) as string,
    value,
  });
  const { choice } = edition;
  // A CGP line goes in addresses, for which the JSON is too long.
  const base = format === 'cgp' && rearrangedFrom(edition);
  if (base) return [setting('tiles', base.name), setting('board', formatLayout(boardRowsOf(edition)))];
  if (typeof choice !== 'string') return [setting('whole', JSON.stringify(choice).replaceAll(';', '\\u003b'))];
  if (choice === 'super') return (['tiles', 'board', 'variant'] as const).map((part) => setting(part, SUPER[part]));
  const { board } = NAMED_EDITIONS[choice];
  if (board === undefined) return [setting('tiles', choice)];
  return [
    setting('tiles', choice),
    setting('board', board),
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
  format: FileFormat,
): [kept: Kept[], added: Setting[]] {
  // An English CGP line keeps exactly the options that its caller gave.
  if (namesEdition(settings, edition) || (edition === ENGLISH && format === 'cgp')) return [[...settings], []];
  return [settings.filter((setting) => (partNamedBy(setting) ?? 'words') === 'words'), settingsFor(edition, format)];
}
