import { readFileSync } from 'node:fs';
import type { Board } from '../scrabble';
import { median, milliseconds, report, Scrabble } from './measure';
import { referencePlays } from './reference-generator';

/** The reference is too slow for them all, so the comparison uses every tenth position. */
const REFERENCE_STEP = 10;

export function benchMoveFinder(): void {
  const lines = readFileSync('specs/fixtures/positions.jsonl', 'utf8').trim().split('\n');
  const all = lines.map((line) => JSON.parse(line) as { board: string; rack: string });
  const few = all.filter((_, index) => index % REFERENCE_STEP === 0);
  const time = (solve: (board: Board, rack: string) => unknown, positions: typeof all, rounds: number): number => {
    const round = (): number =>
      milliseconds(() => positions.forEach(({ board, rack }) => solve(Scrabble.Board.parse(board), rack)));
    return (1000 * median(Array.from({ length: rounds }, round))) / positions.length;
  };

  const searches: Record<string, (board: Board, rack: string) => unknown> = {
    findPlays: Scrabble.findPlays,
    'findPlays, limit 10': (board, rack) => Scrabble.findPlays(board, rack, { limit: 10 }),
    bestPlay: Scrabble.bestPlay,
  };
  const times = Object.entries(searches).map(([name, solve]) => ({
    name,
    onAll: time(solve, all, 31),
    onFew: time(solve, few, 31),
  }));
  const reference = time((board, rack) => referencePlays(board, rack, new Scrabble.Dictionary()), few, 1);
  for (const { name, onAll, onFew } of times) {
    report(`${name}, a position`, onAll, 'µs');
    report('  faster than the reference generator by', reference / onFew, '×');
  }
}
