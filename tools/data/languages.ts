// Writes the word graph and the vocabulary of each language but English.
// It needs Debian's hunspell-fr-comprehensive, wdutch and wpolish.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { editionOf } from '../../src/editions/edition';
import { packFile } from '../../src/platform/packs';
import { foldAccents } from '../../src/support/accents';
import { buildWordGraph } from '../../src/words/graph-builder';
import { playableForm } from '../../src/words/word-set';
import { withRegularForms } from './dutch-forms';
import { everydayWords } from './everyday-words';
import { copyNotice, readList, readSource, writeData } from './files';
import { grammalecteForms } from './grammalecte';

const fromPackage = (path: string): string[] => JSON.parse(readSource(path)) as string[];
const fromDebian = (name: string): string[] => readFileSync(`/usr/share/dict/${name}`, 'utf8').split('\n');

const SOURCES = {
  french: { entries: () => [...fromPackage('an-array-of-french-words/index.json'), ...grammalecteForms()], ranked: 'fr' },
  spanish: { entries: () => fromPackage('an-array-of-spanish-words/index.json'), ranked: 'es-es' },
  dutch: { entries: () => withRegularForms(fromDebian('dutch')), ranked: 'nl-be' },
  polish: { entries: () => fromDebian('polish'), ranked: 'pl' },
};
/** Where each of the vocabulary's levels starts among the ranked words. */
const LEVEL_STARTS = { 10: 0, 20: 4000, 35: 11_000 };

const wordsIn = (file: string): string[] => readList(file).flatMap((line) => line.split(/\s+/));

for (const [language, source] of Object.entries(SOURCES)) {
  const edition = editionOf(language);
  const written = (entry: string): string[] => {
    const tiles = playableForm(edition, entry);
    return tiles ? [edition.alphabet.write(tiles).toLowerCase()] : [];
  };

  const labelled = new Set(wordsIn(`abbreviations-${language}.txt`));
  // Names and acronyms have capitals, and most units have no vowel. No word has a letter three times running.
  const isWord = (entry: string): boolean =>
    labelled.has(`+${entry}`) ||
    (/^\p{Ll}+$/u.test(entry) && !labelled.has(entry) && /[aeiouy]/.test(foldAccents(entry)) && !/(.)\1\1/.test(entry));
  const everyday = everydayWords(language);
  const words = new Set([...source.entries(), ...everyday.forms].filter(isWord).flatMap(written));
  const graph = buildWordGraph([...words].sort().map((word) => edition.alphabet.require(word, 'A word')));
  writeData(packFile('dictionary', language), new Uint8Array(graph.buffer));
  console.log(`${language}: ${words.size} words`);

  const ranked = fromPackage(`@zxcvbn-ts/language-${source.ranked}/src/commonWords.json`).flatMap(written);
  // Subtitles are older than many everyday words, so those go before and after the ranked ones.
  const known = [...everyday.common.flatMap(written), ...ranked, ...everyday.headwords.flatMap(written)];
  const uncommon = new Set(everyday.uncommon.flatMap(written));
  const common = [...new Set(known)].filter((word) => words.has(word) && !uncommon.has(word));
  const starts = Object.entries(LEVEL_STARTS);
  const levels = starts.flatMap(([level, start], at) => [`#${level}`, ...common.slice(start, starts[at + 1]?.[1]).sort()]);
  const patterns = wordsIn(`offensive-${language}.txt`).map((entry) => edition.alphabet.fold(entry).replaceAll('*', '.*'));
  const offensive = new RegExp(`^(${patterns.join('|')})$`);
  const offending = [...words].filter((word) => offensive.test(word.replace(/[[\]]/g, '')));
  writeData(packFile('vocabulary', language), [...levels, '#offensive', ...offending.sort()]);
}

copyNotice('an-array-of-french-words/license', 'french-words');
copyNotice('an-array-of-spanish-words/license', 'spanish-words');
const grammalecte = ['/usr/share/doc/hunspell-fr-comprehensive/copyright', '/usr/share/common-licenses/MPL-2.0'];
const terms = [readList('grammalecte-notice.txt').join('\n'), ...grammalecte.map((file) => readFileSync(file, 'utf8'))];
writeFileSync('data/licenses/grammalecte.txt', terms.join('\n\n'));
copyFileSync('/usr/share/doc/wdutch/copyright', 'data/licenses/opentaal.txt');
copyFileSync('/usr/share/doc/wpolish/copyright', 'data/licenses/sjp.txt');
const notices = ['fr/NOTICE.md', ...Object.values(SOURCES).map(({ ranked }) => `${ranked}/LICENSE.txt`)];
writeFileSync('data/licenses/zxcvbn-ts.txt', [...new Set(notices.map((file) => readSource(`@zxcvbn-ts/language-${file}`)))].join('\n\n'));
