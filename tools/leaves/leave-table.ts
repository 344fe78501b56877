// The value of every leave: the mean value of the racks that it can draw to, less that of a fresh rack.
import { byNumber, type Tile } from '../../src/editions/alphabet';
import type { Edition } from '../../src/editions/edition';
import type { RackIndex } from './rack-index';

/** The values by RackIndex, in points. A leave that the set cannot make is NaN. */
export function leaveTable(edition: Edition, index: RackIndex, valueOfRack: (rack: Tile[]) => number): Float32Array {
  const set = edition.allTiles(edition.blanks);
  const tiles = [...new Set(set)].sort(byNumber);
  const left = tiles.map((tile) => set.filter((other) => other === tile).length);
  const table = new Float32Array(index.count).fill(NaN);
  const leave: Tile[] = [];

  function meanOfDraws(): number {
    let sum = 0;
    for (let kind = 0; kind < tiles.length; kind++)
      if (left[kind] > 0) sum += left[kind] * table[index.with(leave, tiles[kind])];
    return sum / (set.length - leave.length);
  }

  function fill(size: number, from: number): void {
    if (leave.length === size) {
      table[index.of(leave)] = size === edition.rackSize ? valueOfRack(leave) : meanOfDraws();
      return;
    }
    for (let kind = from; kind < tiles.length; kind++) {
      if (left[kind] === 0) continue;
      left[kind]--;
      leave.push(tiles[kind]);
      fill(size, kind);
      leave.pop();
      left[kind]++;
    }
  }

  for (let size = edition.rackSize; size >= 0; size--) fill(size, 0);
  const fresh = table[index.of([])];
  return table.map((value) => value - fresh);
}
