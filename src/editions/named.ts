// The editions that have names. Each is described in data/, with only what differs from the usual board and rack.
import type { Text } from '../messages/message';
import { TEXT_FILES } from '../messages/text-files';
import boards from './data/boards.json';
import catalan from './data/catalan.json';
import dutch from './data/dutch.json';
import english from './data/english.json';
import feudTiles from './data/feud-tiles.json';
import french from './data/french.json';
import friends from './data/friends.json';
import german from './data/german.json';
import italian from './data/italian.json';
import norwegian from './data/norwegian.json';
import polish from './data/polish.json';
import portuguese from './data/portuguese.json';
import spanish from './data/spanish.json';
import superEnglish from './data/super.json';
import swedish from './data/swedish.json';

/** The rules in which an edition differs from the usual ones. */
export interface OwnRules {
  /** In every game. */
  readonly rules?: { readonly passesToEnd?: number };
  readonly tournament?: Readonly<
    Partial<Record<'minBagToExchange' | 'stalledRounds' | 'passesToEnd' | 'maxExchanges', number>>
  >;
}

interface NamedEdition extends OwnRules {
  /** The edition whose word list it uses. */
  readonly language: string;
  /** Where to get a list that we may not ship. Every other language has one built in. */
  readonly debianList?: { readonly package: string; readonly file: string; readonly encoding?: string };
  /** The encoding that its files had before UTF-8, where that is not the Western one. */
  readonly oldEncoding?: string;
  /** The digits that its federation's word lists have in place of long tiles. */
  readonly listDigits?: Readonly<Record<string, string>>;
  /** Whether its players count Y as a vowel when they study words. */
  readonly isYVowel?: boolean;
  /** The edition whose leave values it borrows. Every other one with a built-in list has its own. */
  readonly leaves?: string;
  /** Each tile's count and value. Every bundle has all the sets, and pairs take half the bytes of named fields. */
  readonly tiles: Readonly<Record<string, readonly number[]>>;
  readonly fold?: Readonly<Record<string, string>>;
  readonly board?: string;
  readonly bingoBonus?: number;
}

/** Wordfeud's board and tiles in a language. Letters that have no tile there are listed, so that its word lists fit. */
function feud({ language, fold }: NamedEdition, leaves?: string): NamedEdition {
  const tiles = feudTiles[language as keyof typeof feudTiles];
  return { language, fold, leaves, tiles, board: 'feud', bingoBonus: 40, rules: { passesToEnd: 3 } };
}

export const NAMED_EDITIONS: Readonly<Record<string, NamedEdition>> = {
  english,
  french,
  spanish,
  dutch,
  polish,
  german,
  italian,
  portuguese,
  swedish,
  norwegian,
  catalan,
  super: superEnglish,
  friends,
  feud: feud(english),
  'feud-dutch': feud(dutch),
  'feud-french': feud(french, 'french'),
  'feud-spanish': feud(spanish, 'spanish'),
  'feud-german': feud(german),
  'feud-swedish': feud(swedish),
  'feud-norwegian': feud(norwegian),
};

export const NAMED_BOARDS: Readonly<Record<string, readonly string[]>> = boards;

export function hasBuiltInList(language: string | undefined): language is string {
  return language !== undefined && !NAMED_EDITIONS[language].debianList;
}

/** What to suggest for a file that is not UTF-8. */
export function likelyEncoding({ language }: { language?: string } = {}): Text {
  const known = language && NAMED_EDITIONS[language].oldEncoding;
  return known || TEXT_FILES.usualEncodings;
}

/** The languages with a built-in word list. */
export const LANGUAGES = Object.keys(NAMED_EDITIONS).filter(
  (name) => NAMED_EDITIONS[name].language === name && hasBuiltInList(name),
);
