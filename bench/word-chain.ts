import { median, milliseconds, report, Scrabble } from './measure';

const GAMES = 5;
const MOST_WORDS = 60;

/** Words that chain in the order given, with as many again to spare. */
function longChain(length: number): number {
  const letter = (number: number): string => String.fromCharCode(97 + (number % 26));
  const words = Array.from({ length: 2 * length }, (_, at) => `${letter(at)}${at}${letter(at + 1)}`);
  const chain = new Scrabble.WordChain({ range: { name: 'long', words: () => words }, turnSeconds: null });
  return milliseconds(() => words.slice(0, length).forEach((word) => chain.play(word)));
}

export function benchWordChain(): void {
  const [short, long] = [2000, 20_000].map((length) => median(Array.from({ length: 9 }, () => longChain(length))));
  report('word chain: 2,000 words', short, 'ms');
  report('word chain: 20,000 words', long, 'ms');
  report('word chain: the longer in times the shorter', long / short, '', 15);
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
