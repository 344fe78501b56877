import { Dictionary, Game, Scorekeeper, WordChain } from '../../scrabble';
import { editionOf } from '../../src/editions/edition';
import { vocabularyOf } from '../../src/words/vocabulary';
import { fixture } from '../support/helpers';

const LISTS = [
  {
    edition: 'french',
    words: 'quiz web wifi blogs bio retrouvailles enfuient téléchargeons likaient watts litres aa ka om qi wu',
    others: 'avr déc etc fig janv ibid cosh kbit yottamètre xiv kimberly',
    common: 'selfie wifi',
    offensive: 'niquait tafiole chleuhs',
  },
  {
    edition: 'spanish',
    words: 'blog internet sushi chateábamos tuiteé cliqué viralicen blogueras drones casitas riquísimo supuestamente',
    others: 'etc srta adn eeuu hacerlo precalentan',
    common: 'internet selfi',
    offensive: 'putas',
  },
  {
    edition: 'dutch',
    words: 'appt geappt googelde likete geswipet ingelogd thuiswerkt opladers laadpalen havermelk vogelnestjes',
    others: 'bijv mevr apk ehbo loodvrijes gestresst',
    common: 'appen wifi',
    offensive: 'mongooltjes wegkankerde',
  },
];

describe.each(LISTS)('the built-in $edition list', ({ edition, words, others, common, offensive }) => {
  const dictionary = new Dictionary(undefined, { edition });

  test('has modern words and their inflections', () => {
    expect(words.split(' ').filter((word) => !dictionary.isValidWord(word))).toEqual([]);
  });

  test('has no abbreviations, names or wrong forms', () => {
    expect(others.split(' ').filter((word) => dictionary.isValidWord(word))).toEqual([]);
  });

  test('has a vocabulary that knows its everyday and offensive words', () => {
    const vocabulary = vocabularyOf(editionOf(edition));
    expect(common.split(' ').filter((word) => !vocabulary.commonWords(10).has(word))).toEqual([]);
    expect(offensive.split(' ').filter((word) => !vocabulary.isOffensive(word))).toEqual([]);
  });
});

describe('a save made with earlier lists, which had JANV and lacked WEB,', () => {
  const saved = (name) => JSON.parse(fixture(`saves/earlier-lists/${name}.json`).toString());

  test.each(['french', 'spanish', 'dutch'])('opens as a %s game with the built-in list', (edition) => {
    const before = saved(`game-${edition}`);
    const { moves, players, dictionary } = Game.fromJSON(before).toJSON();
    expect([moves, players, dictionary.builtIn]).toEqual([before.moves, before.players, true]);
    expect(dictionary.size).toBeGreaterThan(before.dictionary.size);
  });

  test('keeps the verdicts that it had', () => {
    const game = Game.fromJSON(saved('game-french'));
    expect(game.events.map(({ type }) => type)).toEqual(['play', 'play', 'withdrawal']);
    expect(Scorekeeper.fromJSON(saved('scores-french')).toJSON().players).toEqual(saved('scores-french').players);
  });

  test('goes on as a chain with the new words', () => {
    const chain = WordChain.fromJSON(saved('chain-french'), { now: () => 0 });
    chain.play('emoji');
    expect(chain.words.map(({ word }) => word.toLowerCase())).toEqual(['janv', 'valise', 'emoji']);
  });
});
