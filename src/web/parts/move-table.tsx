import type { JSX } from 'preact';
import type { ListedMove } from '../../analysis/listing';
import { writeMove } from '../../board/notation';
import { FINDER_TEXT, MOVE_COLUMNS } from '../../messages/page/finder';
import { describeMove, describeTiles } from '../../records/describe';

interface MoveTableProps<Item extends ListedMove> {
  label: string;
  rows: readonly Item[];
  /** A move's text, since each answer from the worker has new row objects. */
  chosen: string | null;
  played?: string;
  onChoose: (row: Item) => void;
  /** Called for Enter on the row that is already chosen. */
  onConfirm?: (row: Item) => void;
  /** Called with the row under the mouse, or null when it leaves the table. */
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

export function MoveTable<Item extends ListedMove>(props: MoveTableProps<Item>): JSX.Element {
  const { label, rows, chosen, played, onChoose, onConfirm = onChoose, onPoint, last } = props;
  return (
    <table class="moves" aria-label={label} onPointerLeave={() => onPoint(null)}>
      <thead>
        <tr>
          {[...Object.values(MOVE_COLUMNS), ...(last ? [last.heading] : [])].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const [text, move] = [writeMove(row.move), describeMove(row.move)];
          return (
            <tr
              key={text}
              class={text === chosen ? 'chosen' : ''}
              onClick={({ detail }) => (detail === 0 && text === chosen ? onConfirm : onChoose)(row)}
              onKeyDown={moveFocus}
              onPointerMove={({ pointerType }) => pointerType === 'mouse' && onPoint(row)}
            >
              <td>
                <button aria-pressed={text === chosen}>{text === played ? FINDER_TEXT.played({ move }) : move}</button>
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
