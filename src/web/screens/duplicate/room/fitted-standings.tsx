import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { DuplicateView } from '../../../../game/duplicate/view';
import { percentText } from '../../../../messages/formats';
import { say } from '../../../../messages/message';
import { ROOM_TEXT } from '../../../../messages/page/room';
import { rankIn } from '../../../../records/sheet/standings';

/** As room/projector.css has it, in ems. */
const ROW_HEIGHT = 1.5;

/** As many whole rows as there is room for. Before the first result it lists who has joined, the latest first. */
export function FittedStandings({ view: { standings, rounds } }: { view: DuplicateView }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const [rowCount, setRowCount] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ target, contentRect }]) =>
      setRowCount(Math.floor(contentRect.height / (ROW_HEIGHT * parseFloat(getComputedStyle(target).fontSize)))),
    );
    observer.observe(list.current as Element);
    return () => observer.disconnect();
  }, []);
  const hasScores = rounds.length > 0;
  return (
    <ol class="fitted-standings" ref={list} aria-label={ROOM_TEXT.standings}>
      {(hasScores ? standings : standings.toReversed()).slice(0, rowCount).map(({ player, name, total, percent }) => (
        <li key={player}>
          {hasScores && <span class="rank">{rankIn(standings, total)}</span>}
          <bdi>{name}</bdi>
          {hasScores && <strong>{total}</strong>}
          {hasScores && <span class="percent">{say(percentText(percent / 100))}</span>}
        </li>
      ))}
    </ol>
  );
}
