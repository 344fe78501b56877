// What the finder assumes about a position, and where the position came from.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FINDER_TEXT, PREMIUM_EDITOR } from '../../../messages/page/finder';
import { describeTiles } from '../../../records/describe';
import { BLANK_NAME } from '../../../editions/alphabet';
import { Button } from '../../parts/buttons';
import { Banner } from '../../parts/notices';
import type { Unseen } from '../../worker/finder';
import { NameDialog } from './name-dialog';
import { isInBrowser } from './named-list';
import { OpenPosition, openOwn } from './open-position';
import { blanksInUse, withBlanks } from './position';
import type { PositionHistory } from './use-position';

export const UnsavedNote = ({ current }: PositionHistory): JSX.Element => (
  <Banner text={current.isUnsaved && FINDER_TEXT.notSaved} />
);

export function OriginNotes({ current, position, switchTo }: PositionHistory): JSX.Element {
  const { namedList, edition } = position;
  const [isNaming, setNaming] = useState(false);
  const keep = (name: string): void => {
    const kept = OpenPosition.fresh(current.steps, name);
    kept.save();
    switchTo(kept);
  };
  return (
    <>
      {current.unkept && (
        <div class="finder-note">
          <p class="meaning">{current.unkept === 'linked' ? FINDER_TEXT.fromLink : FINDER_TEXT.deletedElsewhere}</p>
          <Button look="quiet" label={FINDER_TEXT.backToOwn} onClick={() => switchTo(openOwn())} />
          <Button look="quiet" label={FINDER_TEXT.keepThis} onClick={() => setNaming(true)} />
        </div>
      )}
      {isNaming && <NameDialog title={FINDER_TEXT.keepThis} onName={keep} onClose={() => setNaming(false)} />}
      {namedList && !isInBrowser(namedList, edition) && (
        <p class="meaning doubt">{FINDER_TEXT.namedListMissing({ name: namedList.name })}</p>
      )}
    </>
  );
}

export function PremiumsNote({ text, onEdit }: { text?: string | false; onEdit: () => void }): JSX.Element {
  return (
    <div class="finder-note">
      {text && <p class="meaning">{text}</p>}
      <Button look="quiet" label={PREMIUM_EDITOR.edit} onClick={onEdit} />
    </div>
  );
}

/** Near the end, two blanks that the set never had change everything, so one press can take them out. */
export function UnseenNote({ position, edit, unseen }: PositionHistory & { unseen: Unseen }): JSX.Element {
  const tiles = describeTiles(unseen.tiles);
  const isCertain = unseen.inBag === 0 && position.racks.length === 2;
  return (
    <div class="finder-note">
      <p class="meaning">
        {isCertain ? FINDER_TEXT.takenToHold({ tiles }) : FINDER_TEXT.unseen({ tiles, count: unseen.inBag })}
      </p>
      {unseen.tiles.includes(BLANK_NAME) && blanksInUse(position) === 0 && (
        <Button look="quiet" label={FINDER_TEXT.setHasNoBlanks} onClick={() => edit(withBlanks(position, 0))} />
      )}
    </div>
  );
}
