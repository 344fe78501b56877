import type { JSX } from 'preact';
import { plural } from '../../support/errors';
import { BLANK, LETTER_VALUES, tileValue } from '../../tiles/tile-set';

/** What a screen reader says for a tile. */
export function tileLabel(letter: string): string {
  if (letter === BLANK) return 'blank';
  if (letter !== letter.toUpperCase()) return `blank as ${letter.toUpperCase()}`;
  return `${letter}, ${plural(tileValue(letter), 'point')}`;
}

/** `letter` is in lower case for a blank that stands for a letter, and null for a tile that is face down. */
export function Tile({ letter, look = '' }: { letter: string | null; look?: string }): JSX.Element {
  if (letter === null) return <span class="tile face-down" />;
  const value = LETTER_VALUES[letter];
  return (
    <span class={`tile ${value ? '' : 'blank'} ${look}`} aria-hidden="true">
      <span class="letter">{letter === BLANK ? '' : letter.toUpperCase()}</span>
      {value && <span class="value" data-label={value} />}
    </span>
  );
}

/** Tiles to look at, not to pick up. */
export function TileRow({
  tiles,
  owner,
  isFaceDown = false,
}: {
  tiles: readonly string[];
  owner: string;
  isFaceDown?: boolean;
}): JSX.Element {
  const contents = isFaceDown ? `${tiles.length} tiles, face down` : tiles.join(' ') || 'empty';
  return (
    <div class="tile-row" role="img" aria-label={`${owner}'s rack: ${contents}`}>
      {tiles.map((tile, place) => (
        <Tile letter={isFaceDown ? null : tile} key={place} />
      ))}
    </div>
  );
}
