// A spec can be plain JavaScript, and its name can end in .test as well as .spec.
const Scrabble = require('../../scrabble');

test('a JavaScript spec gets the same library by either name', () => {
  expect(Scrabble.score('dog')).toBe(5);
  expect(require('scrabble-kit').Board).toBe(Scrabble.Board);
});

test('the launcher gives the source too, and not the last build', () =>
  expect(require('../../scrabble.js').Board).toBe(Scrabble.Board));
