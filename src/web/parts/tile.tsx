import type { JSX } from 'preact';
import { BLANK_NAME } from '../../editions/alphabet';
import type { Edition } from '../../editions/edition';
import { plural } from '../../support/errors';
import { useEdition } from './edition';

/** What a screen reader says for a tile. */
export function tileLabel(edition: Edition, letter: string): string {
  if (letter === BLANK_NAME) return 'blank';
  if (letter !== letter.toUpperCase()) return `blank as ${letter.toUpperCase()}`;
  return `${letter}, ${plural(edition.tiles[letter].value, 'point')}`;
}

/** `letter` is in lower case for a blank that stands for a letter, and null for a tile that is face down. */
export function Tile({ letter, look = '' }: { letter: string | null; look?: string }): JSX.Element {
  const { tiles } = useEdition();
  if (letter === null) return <span class="tile face-down" />;
  const value = tiles[letter]?.value;
  const isBlank = letter === BLANK_NAME || value === undefined;
  const shape = letter.length > 1 ? `letters-${letter.length}` : letter > 'z' ? 'accented' : '';
  return (
    <span class={`tile ${isBlank ? 'blank' : ''} ${shape} ${look}`} aria-hidden="true">
      <span class="letter">{letter === BLANK_NAME ? '' : letter.toUpperCase()}</span>
      {value > 0 && <span class="value" data-label={value} />}
    </span>
  );
}

/** Tiles to look at, not to pick up. */
export function TileRow({
  tiles,
  owner,
  isFaceDown = false,
  isAside = false,
}: {
  tiles: readonly string[];
  owner: string;
  isFaceDown?: boolean;
  /** Whether a small screen can do without it. */
  isAside?: boolean;
}): JSX.Element {
  const { rackSize } = useEdition();
  const contents = isFaceDown ? `${tiles.length} tiles, face down` : tiles.join(' ') || 'empty';
  return (
    <div
      class={`tile-row ${isAside ? 'aside' : ''}`}
      style={{ '--slots': rackSize }}
      role="img"
      aria-label={`${owner}'s rack: ${contents}`}
    >
      {tiles.map((tile, place) => (
        <Tile letter={isFaceDown ? null : tile} key={place} />
      ))}
    </div>
  );
}
