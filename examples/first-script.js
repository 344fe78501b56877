// A first script: draw seven tiles, find the best word in them, and keep a score.
// Run it with: node examples/first-script.js
const Scrabble = require('scrabble-kit');

const bag = new Scrabble.TileBag({ seed: 7 }); // Leave the seed out for new tiles each time.
const dictionary = new Scrabble.Dictionary();
const player = new Scrabble.Player('Ada');

while (!player.hasWon() && bag.tilesRemaining() > 0) {
  const tiles = bag.drawTiles(7);
  const words = dictionary.wordsFrom(tiles);
  if (words.length === 0) continue;

  const word = Scrabble.highestScoreFrom(words);
  console.log(`${tiles.join(' ')} makes ${word}, for ${player.play(word)} points.`);
}

console.log(`${player.name} has ${player.totalScore()} points. The best word was ${player.highestScoringWord()}.`);
console.log(bag);
