// What the finder assumes about a position, and where the position came from.
import type { JSX } from 'preact';
import { FINDER_TEXT } from '../../../messages/page/finder';
import { describeTiles } from '../../../records/describe';
import { BLANK_NAME } from '../../../editions/alphabet';
import { Button } from '../../parts/buttons';
import type { Unseen } from '../../worker/finder';
import { describeList } from '../lists/known-lists';
import { isInBrowser } from './linked-list';
import { blanksInUse, withBlanks } from './position';
import type { PositionHistory } from './use-position';

export function LinkNotes({ position, list, visit }: PositionHistory): JSX.Element {
  const { linkedList, edition } = position;
  return (
    <>
      {visit && (
        <div class="finder-note">
          <p class="meaning">{FINDER_TEXT.fromLink}</p>
          <Button look="quiet" label={FINDER_TEXT.backToOwn} onClick={visit.leave} />
          <Button look="quiet" label={FINDER_TEXT.keepThis} onClick={visit.adopt} />
        </div>
      )}
      {linkedList && !isInBrowser(linkedList, edition) && (
        <p class="meaning doubt">
          {FINDER_TEXT.linkedListMissing({ name: linkedList.name, list: describeList(list, edition) })}
        </p>
      )}
    </>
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
