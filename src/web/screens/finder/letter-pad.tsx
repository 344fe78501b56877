// The edition's own letters, for a touch screen. A phone's keyboard would hide half the board, and lacks some tiles.
import type { JSX } from 'preact';
import { FINDER_TEXT } from '../../../messages/page/finder';
import { useEdition } from '../../parts/edition';

export interface PadKeys {
  letter: (name: string) => void;
  blank: () => void;
  erase: () => void;
  /** Only the board has a direction. */
  turn?: () => void;
}

const ROWS = 3;
const OTHER_KEYS = 4;

export function LetterPad({ keys, onDone }: { keys: PadKeys; onDone: () => void }): JSX.Element {
  const { letters } = useEdition().alphabet;
  // The focus stays on the board or the rack, so a keyboard can go on typing there.
  return (
    <div
      class="letter-pad"
      role="group"
      aria-label={keys.turn ? FINDER_TEXT.lettersForBoard : FINDER_TEXT.lettersForRack}
      style={{ '--columns': Math.ceil((letters.length + OTHER_KEYS) / ROWS) }}
      onMouseDown={(event) => event.preventDefault()}
      data-repeats
    >
      {letters.map((name) => (
        <button key={name} tabIndex={-1} class={name.length > 1 ? 'long' : ''} onClick={() => keys.letter(name)}>
          {name}
        </button>
      ))}
      <button tabIndex={-1} class="other" aria-label={FINDER_TEXT.blank} onClick={keys.blank}>
        ?
      </button>
      <button
        tabIndex={-1}
        class="other"
        aria-label={FINDER_TEXT.acrossOrDown}
        disabled={!keys.turn}
        onClick={keys.turn}
      >
        ↴
      </button>
      <button tabIndex={-1} class="other" aria-label={FINDER_TEXT.rubOut} onClick={keys.erase}>
        ⌫
      </button>
      <button tabIndex={-1} class="primary" aria-label={FINDER_TEXT.done} onClick={onDone}>
        ✓
      </button>
    </div>
  );
}
