import { compileMessage } from '@lingui/message-utils/compileMessage';
import { Board, Edition } from '../../scrabble';
import { BOARD } from '../../src/messages/board';
import { decimalText, editionText, listText, percentText } from '../../src/messages/formats';
import { say } from '../../src/messages/message';
import { NEWS } from '../../src/messages/news';
import { describeMove } from '../../src/records/describe';
import { quote } from '../../src/support/errors';
import { shownName } from '../../src/web/app/language/bot-names';
import { languageAmong, localeOf, type Language } from '../../src/web/app/language/languages';
import { typedMove } from '../../src/web/app/language/typed-move';
import { setWording } from '../../src/web/app/language/wording';
import { fingerprint } from '../../tools/messages/catalogs';
import { problemsIn } from '../../tools/messages/problems';

function speak(language: Language, patterns: Record<string, string> = {}) {
  const compiled = Object.entries(patterns).map(([key, pattern]) => [key, compileMessage(pattern)]);
  setWording({ language, locale: language, catalog: Object.fromEntries(compiled) });
}
afterEach(() => speak('en'));

test("the page takes the first of the browser's languages that it has, with its region", () => {
  expect([['ja', 'nl-BE', 'fr'], ['en-US', 'fr'], ['constructor'], []].map(languageAmong)).toEqual([
    'nl',
    'en',
    'en',
    'en',
  ]);
  expect([localeOf('fr', ['en', 'fr-CA']), localeOf('pl', ['fr-CA'])]).toEqual(['fr-CA', 'pl']);
});

test('a translation has its own plurals, leaves names as they are, and falls back on English', () => {
  speak('pl', {
    'news.gains': '{name}: {points, plural, one {# punkt} few {# punkty} many {# punktów} other {# punktu}}',
  });
  expect([1, 22, 25].map((points) => say(NEWS.gains({ name: 'Ala', points })))).toEqual([
    'Ala: 1 punkt',
    'Ala: 22 punkty',
    'Ala: 25 punktów',
  ]);
  expect(say(NEWS.gains({ name: '\\u0041 {points} #', points: 1 }))).toBe('\\u0041 {points} #: 1 punkt');
  expect(say(NEWS.passed({ name: 'Ala' }))).toBe('Ala skipped a turn.');
});

test("quoted input has the language's quotation marks, and a name keeps its own", () => {
  const refusal = BOARD.runsOff({ word: quote('A"B'), square: 'B13' });
  const shown = (['en', 'de', 'fr'] as const).map((language) => {
    speak(language, { 'board.runsOff': '{word}' });
    return say(refusal);
  });
  expect(shown).toEqual([expect.stringContaining('"A"B"'), '„A"B“', '«\u00a0A"B\u00a0»']);
  expect(say(NEWS.playerScore({ name: '"Ace"', score: 0 }))).toBe('"Ace": 0');
});

test('lists, numbers, editions and computers are as the language has them', () => {
  speak('es', { 'page.edition.french': 'francés', 'bot.casual': 'Robot' });
  const texts = [listText(['{1}', 'Ana', 'Isabel']), listText(['7', '8'], 'or'), decimalText(2.5), percentText(0.5, 0)];
  expect(texts.map(say)).toEqual(['{1}, Ana e Isabel', '7 u 8', '2,5', '50\u00a0%']);
  expect([{ name: 'french' }, { name: 'club' }].map(editionText).map(say)).toEqual(['francés', 'club']);
  expect(['Casual bot 2', 'Casual bots'].map(shownName)).toEqual(['Robot 2', 'Casual bots']);
});

test.each([
  ['fr', 'H4', 'B13', 'rows A to O and columns 1 to 15'],
  ['nl', '8D', 'M2', 'rows 1 to 15 and columns A to O'],
] as const)('in %s, moves and refusals have its coordinates', (language, across, square, edges) => {
  speak(language, { 'moves.pass': 'passe', 'moves.unknownExchange': 'échange' });
  const play = { word: 'QUOTA', row: 7, column: 3, direction: 'across' } as const;
  const typed = [`${across} QUOTA`, 'Passe', 'echange U V'].map((text) => typedMove(new Edition('english'), text));
  expect(typedMove(new Edition('french'), 'echange 8 4 across')).toEqual({ ...play, word: 'ECHANGE' });
  expect([describeMove(play), typed]).toEqual([`${across} QUOTA`, [play, { pass: true }, 'exchange U V']]);
  expect(() => new Board().play('2M QUOTA')).toThrow(`from ${square}.`);
  expect(() => new Board().play('20A QUOTA')).toThrow(edges);
});

test.each([
  ['{name} ma {count, plural, one {# a} few {# b} many {# c} other {# d}} i {size, number}', /^$/],
  ['{name} ma {count, plural, one {# a} other {# d}} i {size}', /^lacks the plural forms of {count}: many, few$/],
  ['{name} ma {count} i {size', /^does not compile/],
  ["l'{name}' {count} {size}", /^loses {name}: write ’/],
  ['{name} {count} {size} {other}', /^invents {other}$/],
  ['{name, number} {count} {size}', /^counts {name}, which is text$/],
  ['{name, select, other {{name}}} {count} {size}', /^formats {name}/],
  ['<b>{name}</b> {count} {size}', /^has markup/],
  [' ', /^empty$/],
])('the check of the Polish "%s" finds %s', (pattern, expected) => {
  const key = "{name}'s {count, plural, one {# tile} other {# tiles}} of {size}";
  const problems = problemsIn('pl', { key }, { key: pattern }, { key: fingerprint(key) });
  expect(problems.map(({ fault }) => fault).join()).toMatch(expected);
});
