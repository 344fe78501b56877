// A game on paper. While it is in the document, the print styles leave out everything else.
import { render, type JSX } from 'preact';
import { positionText } from '../../../../board/notation';
import { editionOf } from '../../../../editions/edition';
import type { DuplicateView } from '../../../../game/duplicate/view';
import { say } from '../../../../messages/message';
import { SHEET_TEXT } from '../../../../messages/page/room';
import { sheetRows } from '../../../../records/sheet/format-sheet';
import { BoardView } from '../../../parts/board';
import { InEdition } from '../../../parts/edition';
import { editionLabel } from '../../../parts/edition-choice';

function PrintedSheet({ view: { edition: choice, rounds, grid } }: { view: DuplicateView }): JSX.Element {
  const edition = editionOf(choice);
  const headings = [
    SHEET_TEXT.round,
    SHEET_TEXT.draw,
    SHEET_TEXT.top,
    SHEET_TEXT.square,
    SHEET_TEXT.score,
    SHEET_TEXT.total,
  ];
  const rows = sheetRows(edition.alphabet, rounds, (top) => say(positionText(top)));
  return (
    <InEdition choice={choice}>
      <h1>{SHEET_TEXT.title}</h1>
      <p>{editionLabel(edition.name)}</p>
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <BoardView grid={grid} isZoomed={false} />
    </InEdition>
  );
}

export function printSheet(view: DuplicateView): void {
  document.querySelector('.printed-sheet')?.remove();
  const paper = Object.assign(document.createElement('div'), { className: 'printed-sheet' });
  render(<PrintedSheet view={view} />, document.body.appendChild(paper));
  // A phone may still be laying the pages out after `print` returns, and after its `afterprint`.
  addEventListener('hashchange', () => paper.remove(), { once: true });
  print();
}
