import { Fragment, type ComponentChildren, type JSX } from 'preact';
import type { ListedMove } from '../../analysis/listing';
import { writeMove } from '../../board/notation';
import { ANALYSIS_TEXT } from '../../messages/page/analysis-board';
import { FINDER_TEXT, MOVE_COLUMNS } from '../../messages/page/finder';
import { decimal, describeMove, describeTiles } from '../../records/describe';

interface MoveTableProps<Item extends ListedMove> {
  label: string;
  rows: readonly Item[];
  /** A move's text, since each answer from the worker has new row objects. */
  chosen: string | null;
  played?: string;
  /** The moves that the person put in the list. */
  added?: readonly string[];
  onChoose: (row: Item) => void;
  /** Called for Enter on the row that is already chosen. */
  onConfirm?: (row: Item) => void;
  /** Called with the row under the mouse, or null when it leaves the table. */
  onPoint: (row: Item | null) => void;
  last?: { heading: string; cellOf: (row: Item) => string };
  /** Shown under the chosen row. */
  details?: ComponentChildren;
}

function moveFocus(event: JSX.TargetedKeyboardEvent<HTMLTableRowElement>): void {
  const rows = [...(event.currentTarget.parentElement?.querySelectorAll('tr:not(.details)') ?? [])];
  const place = rows.indexOf(event.currentTarget);
  const row = { ArrowUp: rows[place - 1], ArrowDown: rows[place + 1] }[event.key];
  if (!row) return;
  event.preventDefault();
  row.querySelector('button')?.focus();
}

export function MoveTable<Item extends ListedMove>(props: MoveTableProps<Item>): JSX.Element {
  const { label, rows, chosen, played, added, onChoose, onConfirm = onChoose, onPoint, last, details } = props;
  const headings = [...Object.values(MOVE_COLUMNS), ...(last ? [last.heading] : [])];
  return (
    <table class="moves" aria-label={label} onPointerLeave={() => onPoint(null)}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const [text, move] = [writeMove(row.move), describeMove(row.move)];
          return (
            <Fragment key={text}>
              <tr
                class={text === chosen ? 'chosen' : ''}
                onClick={({ detail }) => (detail === 0 && text === chosen ? onConfirm : onChoose)(row)}
                onKeyDown={moveFocus}
                onPointerMove={({ pointerType }) => pointerType === 'mouse' && onPoint(row)}
              >
                <td>
                  <button aria-pressed={text === chosen}>
                    {text === played
                      ? FINDER_TEXT.played({ move })
                      : added?.includes(text)
                        ? ANALYSIS_TEXT.added({ move })
                        : move}
                  </button>
                </td>
                <td>{row.score}</td>
                <td>{describeTiles(row.leave) || '–'}</td>
                <td>{row.equity === undefined ? '–' : decimal(row.equity)}</td>
                {last && <td>{last.cellOf(row)}</td>}
              </tr>
              {text === chosen && details && (
                <tr class="details" onPointerMove={() => onPoint(null)}>
                  <td colSpan={headings.length}>{details}</td>
                </tr>
              )}
            </Fragment>
          );
        })}
      </tbody>
    </table>
  );
}
