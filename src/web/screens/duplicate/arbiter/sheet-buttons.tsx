import type { JSX } from 'preact';
import type { DuplicateView } from '../../../../game/duplicate/view';
import { SHEET_TEXT } from '../../../../messages/page/room';
import { formatSheet, formatStandings } from '../../../../records/duplicate-sheet';
import { currentWording, languageFacts } from '../../../app/language/wording';
import { Button } from '../../../parts/buttons';
import { download } from '../../../parts/download';
import { printSheet } from './printed-sheet';

/** Where a comma marks the decimals, spreadsheets expect semicolons between the cells. */
const delimiter = (): ',' | ';' => ((0.5).toLocaleString(currentWording().locale).includes(',') ? ';' : ',');

/** Quiet buttons, once a round has closed. */
export function SheetButtons({ view }: { view: DuplicateView }): JSX.Element | null {
  const { coordinates } = languageFacts();
  return view.rounds.length === 0 ? null : (
    <>
      <Button look="quiet" label={SHEET_TEXT.print} onClick={() => printSheet(view)} />
      <Button
        look="quiet"
        label={SHEET_TEXT.download}
        onClick={() => download('duplicate-sheet.txt', formatSheet(view, { coordinates }))}
      />
      <Button
        look="quiet"
        label={SHEET_TEXT.downloadStandings}
        onClick={() => download('duplicate-standings.csv', formatStandings(view, { delimiter: delimiter() }))}
      />
    </>
  );
}
