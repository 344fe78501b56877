import type { JSX } from 'preact';
import { PROGRESS_TEXT } from '../../../../messages/page/progress';
import { PROGRESS } from '../../../../messages/progress';
import { decimal } from '../../../../records/describe';
import type { GameSummary } from '../../../../training/report/totals';
import { rangeOf, trendPoints } from '../../../../training/report/trend';

const [WIDTH, HEIGHT, TOP, BOTTOM, MOST_BARS, WIDEST_BAR] = [360, 150, 16, 18, 8, 32];

/** A bar for each group of games. One game shows no trend. */
export function TrendChart({ trend }: { trend: readonly GameSummary[] }): JSX.Element | null {
  const points = trendPoints(trend, MOST_BARS);
  if (points.length < 2) return null;
  const most = Math.max(1, ...points.map((point) => point.equityLostPerTurn));
  const base = HEIGHT - BOTTOM;
  const bars = points.map((point, at) => ({
    games: rangeOf(point),
    loss: decimal(point.equityLostPerTurn),
    middle: ((at + 0.5) * WIDTH) / points.length,
    height: ((base - TOP) * point.equityLostPerTurn) / most,
  }));
  const spoken = bars.map(({ loss, games }) => PROGRESS_TEXT.chartPoint({ loss, games })).join(', ');
  return (
    <section class="card">
      <h2>{PROGRESS.trend}</h2>
      <figure class="trend">
        <svg
          viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
          role="img"
          aria-label={PROGRESS_TEXT.chart({ title: PROGRESS.trend, bars: spoken })}
        >
          {bars.map(({ games, loss, middle, height }) => (
            <g key={games}>
              <rect x={middle - WIDEST_BAR / 2} y={base - height} width={WIDEST_BAR} height={height} rx={2} />
              <text class="value" x={middle} y={base - height - 4}>
                {loss}
              </text>
              <text x={middle} y={HEIGHT - 4}>
                {games}
              </text>
            </g>
          ))}
          <line x1={0} x2={WIDTH} y1={base} y2={base} />
        </svg>
        <figcaption>{PROGRESS_TEXT.chartAxis}</figcaption>
      </figure>
    </section>
  );
}
