import type { JSX } from 'preact';
import { useEdition } from '../../parts/edition';
import { Tile, tileLabel } from '../../parts/tile';
import type { DraftControls } from './use-draft';

interface RackProps {
  label: string;
  rack: readonly string[];
  controls: DraftControls;
}

export function RackView({ label, rack, controls }: RackProps): JSX.Element {
  const { draft, onRackTile, onRackPointerDown } = controls;
  const edition = useEdition();
  return (
    <div class="rack-line">
      <div
        class="rack"
        style={{ '--slots': Math.max(edition.rackSize, rack.length) }}
        role="group"
        data-repeats
        aria-label={label}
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
    </div>
  );
}
