// Records can describe other boards and tile sets. Read as the standard game they would give wrong scores.
import { quote, ScrabbleError } from '../support/errors';

const STANDARD: ReadonlyMap<string, { what: string; value: RegExp }> = new Map(
  [
    { names: ['bdn', 'board-layout'], what: 'board', value: /^(crosswordgame|standard(15)?|classic|scrabble)$/i },
    { names: ['ld', 'tile-distribution', 'tile-set'], what: 'tile set', value: /^english$/i },
    { names: ['var', 'game-type'], what: 'kind of game', value: /^(classic|standard|wordsmog)$/i },
    { names: ['bb'], what: 'bingo bonus', value: /^50$/ },
  ].flatMap(({ names, ...setting }) => names.map((name) => [name, setting])),
);

/** Word lists of other languages imply their own tiles. */
const FOREIGN_LEXICON = /^(OSPS|ODS|FRA|RD|NSF|FISE|FILE|DISC|ZINGA|SAOL|SWL)\d|^deutsch/i;

/** Refuses a CGP option or GCG pragma that departs from the English game on the standard board. */
export function requireStandard(name: string, value: string): void {
  const setting = STANDARD.get(name);
  if (setting && value !== '' && !setting.value.test(value)) {
    throw new ScrabbleError(
      'BAD_FILE',
      `The ${setting.what} is ${quote(value)}, and only the standard English game is supported.`,
    );
  }
  if (['lex', 'lexicon'].includes(name) && FOREIGN_LEXICON.test(value)) {
    throw new ScrabbleError(
      'BAD_FILE',
      `The word list ${quote(value)} uses another alphabet, and only English tiles are supported.`,
    );
  }
}
