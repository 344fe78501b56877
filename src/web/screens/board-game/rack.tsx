import type { JSX } from 'preact';
import { GAME_TEXT } from '../../../messages/page/game';
import { createRandom, seedOrFresh, shuffled } from '../../../support/random';
import { Button } from '../../parts/buttons';
import { useEdition } from '../../parts/edition';
import { Tile, tileLabel } from '../../parts/tile';
import { editForm } from './draft';
import type { DraftControls } from './use-draft';

interface RackProps {
  owner: string;
  rack: readonly string[];
  controls: DraftControls;
  onPlay: () => void;
}

export function RackView({ owner, rack, controls, onPlay }: RackProps): JSX.Element {
  const { draft, setDraft, onRackTile, onRackPointerDown } = controls;
  const edition = useEdition();
  const shuffle = (): void =>
    setDraft({ ...draft, order: shuffled(draft.order, createRandom(seedOrFresh(undefined))) });
  return (
    <div class="rack-line">
      <div
        class="rack"
        style={{ '--slots': edition.rackSize }}
        role="group"
        data-repeats
        aria-label={GAME_TEXT.rack({ owner })}
      >
        {draft.order.map((tile) =>
          draft.laid.some((laid) => laid.tile === tile) ? (
            <span class="slot" data-tile={tile} key={tile} />
          ) : (
            <button
              class="slot"
              key={tile}
              data-tile={tile}
              aria-label={tileLabel(edition, rack[tile])}
              aria-pressed={draft.held === tile}
              onClick={() => onRackTile(tile)}
              onPointerDown={(event) => onRackPointerDown(event, tile)}
            >
              <Tile letter={rack[tile]} />
            </button>
          ),
        )}
      </div>
      <button data-repeats onClick={shuffle}>
        {GAME_TEXT.shuffle}
      </button>
      <button onClick={() => setDraft(editForm(draft, { word: '' }))}>{GAME_TEXT.recall}</button>
      <Button look="primary phone-only" label={GAME_TEXT.play} disabled={draft.laid.length === 0} onClick={onPlay} />
    </div>
  );
}
