import type { JSX } from 'preact';
import { BLANK_NAME } from '../../editions/alphabet';
import type { Edition } from '../../editions/edition';
import { GAME_TEXT } from '../../messages/page/game';
import { useEdition } from './edition';

/** What a screen reader says for a tile. */
export function tileLabel(edition: Edition, letter: string): string {
  if (letter === BLANK_NAME) return GAME_TEXT.blankTile;
  if (letter !== letter.toUpperCase()) return GAME_TEXT.blankAs({ letter: letter.toUpperCase() });
  return GAME_TEXT.tile({ letter, value: edition.tiles[letter].value });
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

interface TileRowProps {
  tiles: readonly string[];
  owner: string;
  isFaceDown?: boolean;
  /** Whether a small screen may hide it. */
  isAside?: boolean;
}

/** A read-only rack. */
export function TileRow({ tiles, owner, isFaceDown, isAside }: TileRowProps): JSX.Element {
  const { rackSize } = useEdition();
  const contents = isFaceDown ? GAME_TEXT.faceDown({ count: tiles.length }) : tiles.join(' ') || GAME_TEXT.emptyRack;
  return (
    <div
      class={`tile-row ${isAside ? 'aside' : ''}`}
      style={{ '--slots': rackSize }}
      role="img"
      aria-label={GAME_TEXT.rackContents({ owner, contents })}
    >
      {tiles.map((tile, place) => (
        <Tile letter={isFaceDown ? null : tile} key={place} />
      ))}
    </div>
  );
}
