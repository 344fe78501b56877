import { milliseconds, report, Scrabble } from './measure';

const GAMES = 5;
const MOST_WORDS = 60;

export function benchWordChain(): void {
  for (const range of ['english', 'cities', 'movies', 'three', 'rhymes']) {
    let slowest = 0;
    for (let seed = 0; seed < GAMES; seed++) {
      const chain = new Scrabble.WordChain({ range, turnSeconds: null });
      while (!chain.result && chain.words.length < MOST_WORDS) {
        let word: string | null = null;
        const time = milliseconds(() => (word = Scrabble.chooseWord(chain, { level: 'hard', seed })));
        slowest = Math.max(slowest, time);
        if (word === null) chain.resign();
        else chain.play(word);
      }
    }
    report(`word chain: hard's slowest move in ${range}`, slowest, 'ms', 100);
  }
}
