import type { JSX } from 'preact';
import { positionText } from '../../../board/notation';
import { otherDirection } from '../../../board/scoring';
import { say } from '../../../messages/message';
import { COMMON_TEXT } from '../../../messages/page/common';
import { DIRECTION_WORDS } from '../../../messages/page/game';
import { KEEP_TEXT } from '../../../messages/page/keep';
import { useEdition } from '../../parts/edition';
import { Input, TILE_TEXT } from '../../parts/fields';
import { Tile } from '../../parts/tile';
import { withWord, type EntryDraft, type NewLetter } from './entry';

interface EntryFormProps {
  entry: EntryDraft;
  letters: readonly NewLetter[];
  edit: (change: Partial<EntryDraft>) => void;
  onSubmit: () => void;
}

export function EntryForm({ entry, letters, edit, onSubmit }: EntryFormProps): JSX.Element {
  const edition = useEdition();
  const { cursor, word, mends } = entry;
  const square = say(positionText(cursor));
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
        aria-label={KEEP_TEXT.turnWord({ square, direction: DIRECTION_WORDS[cursor.direction] })}
        onClick={() => edit({ cursor: { ...cursor, direction: otherDirection(cursor.direction) } })}
      >
        {square} {cursor.direction === 'across' ? '→' : '↓'}
      </button>
      <input
        {...TILE_TEXT}
        aria-label={COMMON_TEXT.word}
        placeholder={KEEP_TEXT.wholeWord}
        maxLength={100}
        value={word}
        onInput={({ currentTarget: { value, selectionEnd } }) =>
          edit(withWord(edition, entry, value, selectionEnd ?? undefined))
        }
      />
      <button class="primary">{mends ? KEEP_TEXT.save : KEEP_TEXT.enter}</button>
      {letters.length > 0 && (
        <div class="blank-marks" role="group" aria-label={KEEP_TEXT.whichBlanks}>
          <small>{KEEP_TEXT.tapBlank}</small>
          {letters.map(({ place, letter }) => (
            <button
              type="button"
              class="slot"
              key={place}
              aria-label={KEEP_TEXT.isBlank({ letter: letter.toUpperCase() })}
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
    <Input
      label={KEEP_TEXT.rack}
      {...TILE_TEXT}
      placeholder={KEEP_TEXT.rackPlaceholder}
      maxLength={40}
      value={entry.rack}
      onInput={(event) => edit({ rack: event.currentTarget.value, hasOldRack: false })}
    />
  );
}
