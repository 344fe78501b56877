import { WordChain } from '../../scrabble';

const [films, cities] = ['movies', 'cities'].map((range) => new WordChain({ range, turnSeconds: null }));
const meaningIn = (chain: WordChain, name: string) => (chain.check(name).ok ? chain.describe(name) : 'refused');

test.each([
  ['Frozen 2', 'Frozen II'],
  ['frozen two', 'Frozen II'],
  ['Godfather 2', 'The Godfather Part II'],
  ["Ocean's 11", "Ocean's Eleven"],
  ['Rocky IV', 'Rocky IV'],
  ['Rocky 1', 'Rocky'],
  ['Toy Story III', 'Toy Story 3'],
  ['Twelve Angry Men', '12 Angry Men'],
  ['6th Sense', 'The Sixth Sense'],
  ['Nineteen Seventeen', '1917'],
  ['The Hobbit', 'The Hobbit'],
  ['Harry Potter', 'Harry Potter'],
  ['Goblet of Fire', 'Harry Potter and the Goblet of Fire'],
  ['Terminator 2', 'Terminator 2: Judgment Day'],
  ['Star Wars Episode 1', 'Star Wars: Episode I - The Phantom Menace'],
  ['Singing in the Rain', "Singin' in the Rain"],
  ['Mamma Mia', 'Mamma Mia!'],
  ['Kung Fu Panda', 'Kung Fu Panda'],
  ['Thor Ragnarok', 'Thor: Ragnarok'],
  ['Thelma and Louise', 'Thelma & Louise'],
  ['Beauty & the Beast', 'Beauty and the Beast'],
  ['The Colour Purple', 'The Color Purple'],
  ['My Neighbour Totoro', 'My Neighbor Totoro'],
  ['The Joker', 'Joker'],
  ['The Barbie Movie', 'Barbie'],
  ['The Simpsons', 'The Simpsons Movie'],
  ['Twilight New Moon', 'The Twilight Saga: New Moon'],
  ['Harry Potter Goblet of Fire', 'Harry Potter and the Goblet of Fire'],
  ['Avatar Way of Water', 'Avatar: The Way of Water'],
  ['Endgame', 'Avengers: Endgame'],
  ['Doctor No', 'Dr. No'],
  ['Zootropolis', 'Zootopia'],
  ['Cidade de Deus', 'City of God'],
])('the film %s is %s', (typed, title) =>
  expect(meaningIn(films, typed)?.split(/, a (?:film|series) of/)[0]).toBe(title),
);

test.each([
  ['Cardiff', 'Cardiff, United Kingdom'],
  ['Acapulco', 'Acapulco, Mexico'],
  ['Hull', 'Hull, United Kingdom'],
  ['Kingston upon Hull', 'Hull, United Kingdom'],
  ['Mysore', 'Mysore, India'],
  ['Saint Albans', 'St Albans, United Kingdom'],
  ['St. Paul', 'Saint Paul, United States'],
  ['Ft Worth', 'Fort Worth, United States'],
  ['Koeln', 'Cologne, Germany'],
  ['Leningrad', 'Saint Petersburg, Russia'],
  ['Al Basrah', 'Basra, Iraq'],
  ['Puerto', 'refused'],
  ['Rapid', 'refused'],
  ['Zermatt', 'Zermatt, Switzerland'],
  ['York', 'York, United Kingdom'],
  ['Cambridge', 'Cambridge, United Kingdom'],
  ['Odessa', 'Odesa, Ukraine'],
  ['St Petersburg', 'Saint Petersburg, Russia'],
])('the city %s is %s', (typed, meaning) => expect(meaningIn(cities, typed)).toBe(meaning));

test.each([
  ['cities', ['St Petersburg', 'Gdansk', 'Kansas City', 'Yonkers'], 'Saint Petersburg'],
  ['movies', ['Zootopia', 'Antz'], 'Zootropolis'],
  ['movies', ['Frozen 2', 'Nope', 'Elf'], 'Frozen II'],
])('in %s, an entry counts once under all its names', (range, words, again) => {
  const chain = new WordChain({ range, turnSeconds: null });
  for (const word of words) chain.play(word);
  expect(chain.check(again)).toMatchObject({ code: 'REPEATED' });
});

describe('a city with its country or state', () => {
  test.each([
    ['Paris, France', 'Paris'],
    ['paris france', 'paris'],
    ['Paris (Texas)', 'Paris'],
    ['Austin,TX', 'Austin'],
    ['Portland, Maine, U.S.A.', 'Portland'],
    ['New York, New York', 'New York'],
    ['Kansas City Missouri', 'Kansas City'],
    ['Bombay, India', 'Bombay'],
    ['The Hague, the Netherlands', 'The Hague'],
    ['Tobermory, Scotland', 'Tobermory'],
    ['Canterbury, Kent, England', 'Canterbury'],
    ['Munich, Bavaria', 'Munich'],
    ['Mexico City', 'Mexico City'],
    ['Port of Spain', 'Port of Spain'],
  ])('%s is played as %s', (typed, word) => expect(cities.check(typed)).toMatchObject({ ok: true, word }));

  test.each([
    ['Paris, Germany', 'Paris'],
    ['Cardiff, England', 'Cardiff'],
    ['Otawa, Canada', 'Ottawa'],
    ['Oslo, banana', 'Oslo'],
    ['Xqzjvw, France', undefined],
  ])('%s is refused, and %s offered', (typed, suggestion) => {
    const verdict = cities.check(typed);
    expect(verdict.ok || [verdict.code, verdict.suggestion]).toEqual(['OUT_OF_RANGE', suggestion]);
  });

  test('links, scores and repeats as the city alone', () => {
    const chain = new WordChain({ range: 'cities', turnSeconds: null });
    expect(chain.play('Oslo, Norway')).toEqual({ word: 'Oslo', player: 0, score: 4 });
    expect([chain.nextLetter, chain.describe('Oslo, Norway')]).toEqual(['O', 'Oslo, Norway']);
    expect([chain.check('Oslo'), chain.check('Oslo Norway')]).toMatchObject([
      { code: 'REPEATED' },
      { code: 'REPEATED' },
    ]);
    expect(chain.canAllow('Ottawa, Canada')).toBe(false);
  });

  test('keeps its score and link in a save where the players allowed it whole', () => {
    const words = [{ word: 'Paris, France', player: 0, score: 11, allowed: true }];
    const chain = WordChain.fromJSON({ ...cities.toJSON(), words, turn: 1 });
    expect([chain.words, chain.players[0].score, chain.nextLetter]).toEqual([words, 11, 'E']);
  });
});

test.each(['Amy', 'olivia', 'Liam', 'Chloë', 'Mohammed', 'Siobhan', 'Oliver'])('the first name %s counts', (name) =>
  expect(new WordChain({ turnSeconds: null }).check(name).ok).toBe(true),
);

function rhymes(pair: string) {
  const [first, second] = pair.split('/');
  const chain = new WordChain({ range: 'rhymes', turnSeconds: null });
  const words = [{ word: first, player: 0, score: first.length }];
  // An opening word needs ten rhymes, so the first is put there as a save would have it.
  return WordChain.fromJSON({ ...chain.toJSON(), words, turn: 1 }).check(second).ok;
}

test.each(
  'dog/frog dog/hog caught/hot near/here marry/berry fire/higher hour/flower oil/royal poor/door sense/tents potato/tomato was/buzz squirrel/girl yaks/snacks me/memory foggy/froggy saddest/maddest neighbor/labour'.split(
    ' ',
  ),
)('%s rhymes', (pair) => expect(rhymes(pair)).toBe(true));

test.each(
  'cat/cut that/cut can/sun pin/pen ship/sheep full/fool car/core for/her ball/bowl kitten/hidden time/line'.split(' '),
)('%s does not rhyme', (pair) => expect(rhymes(pair)).toBe(false));

test.each(
  'log/catalog tree/chimpanzee me/employee back/kayak corn/acorn noun/pronoun smile/reptile gate/vibrate waiting/vibrating room/mushroom neck/shipwreck sky/cacti skunk/chipmunk dirt/expert'.split(
    ' ',
  ),
)('%s rhymes on a secondary stress', (pair) => expect(rhymes(pair)).toBe(true));

test.each(
  'tree/happy tree/coffee go/window blue/value need/studied nose/echoes king/faring soon/fortune fool/schedule bell/yokel sun/button'.split(
    ' ',
  ),
)('%s does not rhyme on a weak syllable', (pair) => expect(rhymes(pair)).toBe(false));
