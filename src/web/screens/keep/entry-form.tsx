import type { JSX } from 'preact';
import { formatPosition } from '../../../board/notation';
import { otherDirection } from '../../../board/scoring';
import { useEdition } from '../../parts/edition';
import { Field, TILE_TEXT } from '../../parts/fields';
import { Tile } from '../../parts/tile';
import { withWord, type Entry, type NewLetter } from './entry';

interface EntryFormProps {
  entry: Entry;
  letters: readonly NewLetter[];
  edit: (change: Partial<Entry>) => void;
  onSubmit: () => void;
}

export function EntryForm({ entry, letters, edit, onSubmit }: EntryFormProps): JSX.Element {
  const edition = useEdition();
  const { cursor, word, mends } = entry;
  const blanks = letters.flatMap(({ place, isBlank }) => (isBlank ? place : []));
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  const toggle = (place: number): void =>
    edit({ blanks: blanks.includes(place) ? blanks.filter((other) => other !== place) : [...blanks, place] });
  return (
    <form class="entry-form" onSubmit={submit} noValidate>
      <button
        type="button"
        aria-label={`From ${formatPosition(cursor)}, ${cursor.direction}. Turn`}
        onClick={() => edit({ cursor: { ...cursor, direction: otherDirection(cursor.direction) } })}
      >
        {formatPosition(cursor)} {cursor.direction === 'across' ? '→' : '↓'}
      </button>
      <input
        {...TILE_TEXT}
        aria-label="Word"
        placeholder="The whole word"
        maxLength={100}
        value={word}
        onInput={({ currentTarget: { value, selectionEnd } }) =>
          edit(withWord(edition, entry, value, selectionEnd ?? undefined))
        }
      />
      <button class="primary">{mends ? 'Save' : 'Enter'}</button>
      {letters.length > 0 && (
        <div class="blank-marks" role="group" aria-label="Which tiles are blanks">
          <small>Tap a blank:</small>
          {letters.map(({ place, letter }) => (
            <button
              type="button"
              class="slot"
              key={place}
              aria-label={`${letter.toUpperCase()} is a blank`}
              aria-pressed={blanks.includes(place)}
              onClick={() => toggle(place)}
            >
              <Tile letter={letter} />
            </button>
          ))}
        </div>
      )}
    </form>
  );
}

export function RackField({ entry, edit }: Pick<EntryFormProps, 'entry' | 'edit'>): JSX.Element {
  return (
    <Field label="The rack, for a review (optional)">
      {(id) => (
        <input
          id={id}
          {...TILE_TEXT}
          placeholder="With ? for a blank"
          maxLength={40}
          value={entry.rack}
          onInput={(event) => edit({ rack: event.currentTarget.value, hasOldRack: false })}
        />
      )}
    </Field>
  );
}
