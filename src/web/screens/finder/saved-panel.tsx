// The finder's Saved tab: a position for each game that someone has going.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { FINDER_TEXT, POSITIONS_TEXT } from '../../../messages/page/finder';
import { formatKeptPosition, keptIn, positionSlots, type PositionSlot } from '../../client/local/kept-positions';
import { attempt } from '../../client/local/storage';
import { Button } from '../../parts/buttons';
import { Confirm } from '../../parts/dialog';
import { editionLabel } from '../../parts/edition-choice';
import { forgetHistory, fromKept } from './history';
import { NameDialog } from './name-dialog';
import { OpenPosition, openOwn } from './open-position';
import { cleared, type FinderPosition } from './position';
import { usualEditionOf, withUsualPremiums } from './premiums';
import type { PositionHistory } from './use-position';

function describe(position: FinderPosition): string {
  const { grid, scores } = position;
  const edition = editionLabel(usualEditionOf(position).name);
  return POSITIONS_TEXT.summary({ edition, count: grid.flat().filter(Boolean).length, scores: scores.join('–') });
}

interface RowProps {
  slot: PositionSlot;
  isOpen: boolean;
  onOpen: () => void;
  onDelete: () => void;
}

function Row({ slot, isOpen, onOpen, onDelete }: RowProps): JSX.Element {
  const [asking, setAsking] = useState<'name' | 'delete'>();
  const kept = keptIn(slot);
  const summary = useMemo(() => kept && attempt(() => describe(fromKept(kept))), [slot.read()]);
  const name = kept?.name ?? POSITIONS_TEXT.nameless;
  const close = (): void => setAsking(undefined);
  const rename = (next: string): void => {
    // Read again, since another tab may have changed it while the name was being typed.
    const latest = keptIn(slot);
    if (latest) slot.write(formatKeptPosition({ ...latest, name: next }));
  };
  return (
    <li>
      <button class="about" aria-current={isOpen} disabled={!summary} onClick={onOpen}>
        <strong>{name}</strong>
        <small>{summary ?? FINDER_TEXT.damagedPosition}</small>
      </button>
      {kept && (
        <button
          class="quiet icon"
          title={POSITIONS_TEXT.rename({ name })}
          aria-label={POSITIONS_TEXT.rename({ name })}
          onClick={() => setAsking('name')}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M4 20l1-5L16 4l4 4L9 19zM14 6l4 4" />
          </svg>
        </button>
      )}
      <button
        class="quiet icon"
        title={POSITIONS_TEXT.deleteNamed({ name })}
        aria-label={POSITIONS_TEXT.deleteNamed({ name })}
        onClick={() => setAsking('delete')}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13" />
        </svg>
      </button>
      {asking === 'name' && (
        <NameDialog
          title={POSITIONS_TEXT.rename({ name })}
          renaming={{ id: slot.id, name }}
          onName={rename}
          onClose={close}
        />
      )}
      {asking === 'delete' && (
        <Confirm
          question={POSITIONS_TEXT.confirmDelete({ name })}
          yes={POSITIONS_TEXT.delete}
          onYes={onDelete}
          onClose={close}
        >
          {POSITIONS_TEXT.aboutDeleting}
        </Confirm>
      )}
    </li>
  );
}

export function SavedPanel({ open, onOpened }: { open: PositionHistory; onOpened: () => void }): JSX.Element {
  const { current, position, switchTo } = open;
  const [isNaming, setNaming] = useState(false);
  const slots = positionSlots();
  const show = (other = current): void => {
    switchTo(other);
    onOpened();
  };
  // The next game is likely to be in the same edition, but on another random board.
  const begin = (name: string): void => {
    const fresh = OpenPosition.fresh([withUsualPremiums(cleared(position))], name);
    fresh.save();
    show(fresh);
  };
  const remove = (slot: PositionSlot): void => {
    const wasOpen = slot.id === current.id;
    slot.remove();
    forgetHistory(slot.id);
    if (wasOpen) switchTo(openOwn());
  };
  return (
    <>
      <Button label={POSITIONS_TEXT.newPosition} onClick={() => setNaming(true)} />
      {slots.length === 0 ? (
        <p class="meaning">{POSITIONS_TEXT.none}</p>
      ) : (
        <ul class="positions">
          {slots.map((slot) => (
            <Row
              key={slot.id}
              slot={slot}
              isOpen={slot.id === current.id}
              onOpen={() => show(slot.id === current.id ? current : OpenPosition.kept(slot.id))}
              onDelete={() => remove(slot)}
            />
          ))}
        </ul>
      )}
      {isNaming && <NameDialog title={POSITIONS_TEXT.newPosition} onName={begin} onClose={() => setNaming(false)} />}
    </>
  );
}
