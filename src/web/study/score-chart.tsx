import type { JSX } from 'preact';
import type { Study } from '../engine/study';

const [WIDTH, HEIGHT, LEFT, MARGIN] = [360, 130, 32, 8];

/** Each player's score after each turn. The lines differ in their dashes as well as their colours. */
export function ScoreChart({ study: { names, steps }, current }: { study: Study; current: number }): JSX.Element {
  const rows = [names.map(() => 0), ...steps.map(({ scores }) => scores)];
  const [least, most] = rows
    .flat()
    .reduce(([low, high], score) => [Math.min(low, score), Math.max(high, score)], [0, 1]);
  const interval = Math.ceil((most - least) / 5 / 25) * 25;
  const [bottom, top] = [Math.floor(least / interval) * interval, Math.ceil(most / interval) * interval];
  const ticks = Array.from({ length: (top - bottom) / interval + 1 }, (_, index) => bottom + index * interval);
  const x = (index: number): number => LEFT + (index * (WIDTH - LEFT - MARGIN)) / steps.length;
  const y = (score: number): number => HEIGHT - MARGIN - ((score - bottom) * (HEIGHT - 2 * MARGIN)) / (top - bottom);
  const totals = names.map((name, seat) => `${name} ${rows[steps.length][seat]}`).join(', ');
  return (
    <figure class="chart">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`The scores turn by turn, ending ${totals}`}>
        {ticks.map((score) => (
          <g key={score}>
            <line class="rule" x1={LEFT} x2={WIDTH - MARGIN} y1={y(score)} y2={y(score)} />
            <text x={LEFT - 5} y={y(score) + 3.5}>
              {score}
            </text>
          </g>
        ))}
        <line class="now" x1={x(current + 1)} x2={x(current + 1)} y1={MARGIN} y2={HEIGHT - MARGIN} />
        {names.map((_, seat) => (
          <polyline
            class={`series-${seat}`}
            key={seat}
            points={rows.map((scores, index) => `${x(index)},${y(scores[seat])}`).join(' ')}
          />
        ))}
      </svg>
      <figcaption>
        {names.map((name, seat) => (
          <span key={seat}>
            <svg viewBox="0 0 24 8" aria-hidden="true">
              <polyline class={`series-${seat}`} points="0,4 24,4" />
            </svg>
            {name} <b>{rows[current + 1][seat]}</b>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
