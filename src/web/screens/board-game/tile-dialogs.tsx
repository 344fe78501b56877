import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Dialog } from '../../parts/dialog';
import { useEdition } from '../../parts/edition';
import { LetterInput, letterTyped, startsComposing } from '../../parts/letter-input';
import { Banner } from '../../parts/notices';
import { Tile, tileLabel } from '../../parts/tile';

interface ExchangeProps {
  rack: readonly string[];
  warning: string;
  onExchange: (tiles: string) => void;
  onClose: () => void;
}

export function ExchangeDialog({ rack, warning, onExchange, onClose }: ExchangeProps): JSX.Element {
  const edition = useEdition();
  const [chosen, setChosen] = useState(rack.map(() => false));
  const tiles = rack.filter((_, tile) => chosen[tile]);
  const exchange = (): void => {
    onExchange(edition.alphabet.join(tiles));
    onClose();
  };
  return (
    <Dialog title="Exchange tiles" onClose={onClose}>
      <p>Choose the tiles to swap for new ones. This takes your turn.</p>
      <Banner text={warning} />
      <div class="rack" data-repeats style={{ '--slots': edition.rackSize }}>
        {rack.map((letter, tile) => (
          <button
            class="slot"
            key={tile}
            aria-label={tileLabel(edition, letter)}
            aria-pressed={chosen[tile]}
            onClick={() => setChosen(chosen.with(tile, !chosen[tile]))}
          >
            <Tile letter={letter} />
          </button>
        ))}
      </div>
      <div class="buttons">
        <button onClick={onClose}>Cancel</button>
        <button class="primary" disabled={tiles.length === 0} onClick={exchange}>
          Exchange {tiles.length || ''}
        </button>
      </div>
    </Dialog>
  );
}

export function BlankDialog({ onPick }: { onPick: (letter: string | null) => void }): JSX.Element {
  const { alphabet } = useEdition();
  const composer = useRef<HTMLInputElement>(null);
  const pick = (text: string): void => {
    const [tile, another] = alphabet.spell(text) ?? [];
    if (tile !== undefined && another === undefined) onPick(alphabet.nameOf(tile));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const letter = event.target === composer.current ? null : letterTyped(event);
    if (startsComposing(event)) composer.current?.focus();
    if (letter === null) return;
    event.preventDefault();
    pick(letter);
  };
  return (
    <Dialog title="Which letter is the blank?" onClose={() => onPick(null)} onKeyDown={onKeyDown}>
      <div class="alphabet">
        {alphabet.letters.map((letter) => (
          <button class="slot" key={letter} aria-label={letter} onClick={() => onPick(letter)}>
            <Tile letter={letter.toLowerCase()} />
          </button>
        ))}
      </div>
      <div class="buttons">
        <button onClick={() => onPick(null)}>Cancel</button>
      </div>
      <LetterInput label="An accented letter" inputRef={composer} onText={pick} />
    </Dialog>
  );
}
