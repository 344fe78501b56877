import type { JSX } from 'preact';
import type { ListedMove } from '../../analysis/listing';
import { writeMove } from '../../board/notation';
import { describeMove, describeTiles } from '../../records/describe';

interface MoveTableProps<Item extends ListedMove> {
  label: string;
  rows: readonly Item[];
  /** Moves are known by their text, since rows come afresh from the engine. */
  chosen: string | null;
  played?: string;
  onChoose: (row: Item) => void;
  /** Enter on the row that is chosen already. */
  onConfirm?: (row: Item) => void;
  /** A mouse that points at a row, or leaves the table. */
  onPoint: (row: Item | null) => void;
  last?: { heading: string; cellOf: (row: Item) => string };
}

function moveFocus(event: JSX.TargetedKeyboardEvent<HTMLTableRowElement>): void {
  const { previousElementSibling: ArrowUp, nextElementSibling: ArrowDown } = event.currentTarget;
  const row = { ArrowUp, ArrowDown }[event.key];
  if (!row) return;
  event.preventDefault();
  row.querySelector('button')?.focus();
}

export function MoveTable<Item extends ListedMove>({
  label,
  rows,
  chosen,
  played,
  onChoose,
  onConfirm = onChoose,
  onPoint,
  last,
}: MoveTableProps<Item>): JSX.Element {
  return (
    <table class="moves" aria-label={label} onPointerLeave={() => onPoint(null)}>
      <thead>
        <tr>
          {['Move', 'Score', 'Leave', 'Equity', ...(last ? [last.heading] : [])].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const text = writeMove(row.move);
          return (
            <tr
              key={text}
              class={text === chosen ? 'chosen' : ''}
              onClick={({ detail }) => (detail === 0 && text === chosen ? onConfirm : onChoose)(row)}
              onKeyDown={moveFocus}
              onPointerMove={({ pointerType }) => pointerType === 'mouse' && onPoint(row)}
            >
              <td>
                <button aria-pressed={text === chosen}>
                  {describeMove(row.move)}
                  {text === played && ' (played)'}
                </button>
              </td>
              <td>{row.score}</td>
              <td>{describeTiles(row.leave) || '–'}</td>
              <td>{row.equity?.toFixed(1) ?? '–'}</td>
              {last && <td>{last.cellOf(row)}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
