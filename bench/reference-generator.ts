// A slow and obvious move generator: the specs' oracle and the benchmark's yardstick. It shares no code with the move
// finder. It tries every word that a line's letters and the rack could spell, everywhere, and asks Board.check.
import type { Board, Dictionary, Direction, Play } from '../scrabble';

/** Every way to choose up to `most` of the places. */
function choices(places: readonly number[], most: number): number[][] {
  if (most === 0) return [[]];
  return [
    [],
    ...places.flatMap((place, index) => choices(places.slice(index + 1), most - 1).map((rest) => [place, ...rest])),
  ];
}

/** What makes a play distinct: the tiles that it adds. */
export function newTiles(board: Board, { word, row, column, direction, blanks }: Play): string {
  const tiles = [...word].flatMap((letter, place) => {
    const [r, c] = direction === 'across' ? [row, column + place] : [row + place, column];
    return board.grid[r][c] === null ? `${r},${c}${blanks.includes(place) ? letter.toLowerCase() : letter}` : [];
  });
  return tiles.join(' ');
}

export function referencePlays(board: Board, rack: string, dictionary: Dictionary): Play[] {
  const { size } = board.edition;
  const plays = new Map<string, Play>();
  const blankCount = rack.split('?').length - 1;
  for (const direction of ['across', 'down'] as Direction[]) {
    for (let line = 0; line < size; line++) {
      const squares = board.grid.map((row, index) =>
        (direction === 'across' ? board.grid[line][index] : row[line])?.toUpperCase(),
      );
      const isNear = board.grid.some((row, r) =>
        row.some((tile, c) => tile && Math.abs((direction === 'across' ? r : c) - line) <= 1),
      );
      if (!isNear && line !== (size - 1) / 2) continue;

      for (const word of dictionary.wordsFrom(rack + squares.join(''))) {
        for (let start = 0; start + word.length <= size; start++) {
          if ([...word].some((letter, place) => (squares[start + place] ?? letter) !== letter)) continue;
          const placement = {
            word,
            direction,
            ...(direction === 'across' ? { row: line, column: start } : { row: start, column: line }),
          };
          if (!board.check(placement, { rack }).ok) continue;
          for (const blanks of choices(
            [...word].flatMap((_, place) => (squares[start + place] ? [] : place)),
            blankCount,
          )) {
            const verdict = board.check({ ...placement, blanks }, { rack });
            if (verdict.ok) plays.set(newTiles(board, verdict.play), verdict.play);
          }
        }
      }
    }
  }
  return [...plays.values()];
}
