// The moves of a side line, its scores, and where the rack on the board came from.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../../../messages/message';
import { NEWS } from '../../../messages/news';
import { ANALYSIS_TEXT } from '../../../messages/page/analysis-board';
import { describeScoredMove, describeTiles } from '../../../records/describe';
import { subtractTiles } from '../../../tiles/rack';
import type { Line } from './use-line';

/** `names` start with the player who made the line's first move. */
export function SideLine({ line, names }: { line: Line; names: readonly string[] }): JSX.Element {
  const { plies, backTo } = line;
  const depth = plies.length - 1;
  const { view, rack, dealt, isOver } = plies[depth].position;
  const status = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => void status.current?.scrollIntoView({ block: 'nearest' }), [depth]);
  useLayoutEffect(() => {
    const onKeyDown = ({ key, defaultPrevented, target }: KeyboardEvent): void => {
      if (
        key === 'Escape' &&
        !defaultPrevented &&
        !(target instanceof Element && target.closest('dialog, textarea, input:not(:placeholder-shown)'))
      )
        backTo(0);
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  const mover = depth % names.length;
  const scores = [...view.scores.slice(-mover), ...view.scores.slice(0, -mover)];
  const known = subtractTiles(rack, dealt).left;
  const news = [
    `${names.map((name, seat) => say(NEWS.playerScore({ name, score: scores[seat] }))).join(', ')}.`,
    isOver ? ANALYSIS_TEXT.lineOver : ANALYSIS_TEXT.toMove({ name: names[mover] }),
    !isOver && known.length > 0 && ANALYSIS_TEXT.known({ tiles: describeTiles(known) }),
    dealt.length > 0 && ANALYSIS_TEXT.dealt({ tiles: describeTiles(dealt) }),
  ];
  return (
    <section class="side-line" aria-label={ANALYSIS_TEXT.sideLine}>
      <h3>{ANALYSIS_TEXT.sideLine}</h3>
      <ol class="line">
        {plies.map(
          ({ position: { move } }, at) =>
            move && (
              <li key={at}>
                <button aria-pressed={at === depth} onClick={() => backTo(at)}>
                  <small>{names[(at - 1) % names.length]}</small> {describeScoredMove(move)}
                </button>
              </li>
            ),
        )}
      </ol>
      <p role="status" ref={status}>
        {news.filter(Boolean).join(' ')}
      </p>
    </section>
  );
}
