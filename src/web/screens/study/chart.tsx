import type { JSX } from 'preact';
import { COMMON_TEXT } from '../../../messages/page/common';
import { STUDY_TEXT } from '../../../messages/page/study';
import { percent } from '../../../records/describe';
import type { Study } from '../../worker/study';
import { holdInPlace } from './hold-in-place';

const [WIDTH, HEIGHT, LEFT, MARGIN] = [360, 120, 36, 8];

interface Series {
  title: string;
  /** For the start and then each step, a value for each player. */
  rows: readonly (readonly number[])[];
  ticks: number[];
  label: (tick: number) => string;
}

function chanceSeries({ names, steps }: Study): Series {
  const level = names.map(() => 1 / names.length);
  const rows = [level, ...steps.map(({ chances }) => (chances.length > 0 ? chances : level))];
  return { title: STUDY_TEXT.winningChances, rows, ticks: [0, 0.25, 0.5, 0.75, 1], label: (tick) => percent(tick, 0) };
}

function scoreSeries({ names, steps }: Study): Series {
  const rows = [names.map(() => 0), ...steps.map(({ scores }) => scores)];
  const [least, most] = rows
    .flat()
    .reduce(([low, high], score) => [Math.min(low, score), Math.max(high, score)], [0, 1]);
  const interval = Math.ceil((most - least) / 5 / 25) * 25;
  const [bottom, top] = [Math.floor(least / interval), Math.ceil(most / interval)];
  return {
    title: COMMON_TEXT.scores,
    rows,
    ticks: Array.from({ length: top - bottom + 1 }, (_, at) => (bottom + at) * interval),
    label: String,
  };
}

interface ChartProps {
  study: Study;
  showsChances: boolean;
  current: number;
  onStep: (index: number) => void;
}

/** A line for each player, which differ in their dashes as well as their colours. A click goes to that turn. */
export function Chart({ study, showsChances, current, onStep }: ChartProps): JSX.Element {
  const { names, steps } = study;
  const { title, rows, ticks, label } = (showsChances ? chanceSeries : scoreSeries)(study);
  const [bottom, top] = [ticks[0], ticks[ticks.length - 1]];
  const stepWidth = (WIDTH - LEFT - MARGIN) / steps.length;
  const x = (index: number): number => LEFT + index * stepWidth;
  const y = (value: number): number => HEIGHT - MARGIN - ((value - bottom) * (HEIGHT - 2 * MARGIN)) / (top - bottom);
  const goToClick = ({ clientX, currentTarget }: JSX.TargetedMouseEvent<SVGSVGElement>): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    holdInPlace(currentTarget);
    onStep(Math.round((((clientX - left) * WIDTH) / width - LEFT) / stepWidth) - 1);
  };
  return (
    <figure class="chart">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={STUDY_TEXT.chart({ title })} onClick={goToClick}>
        {ticks.map((tick) => (
          <g key={tick}>
            <line class="rule" x1={LEFT} x2={WIDTH - MARGIN} y1={y(tick)} y2={y(tick)} />
            <text x={LEFT - 5} y={y(tick) + 3.5}>
              {label(tick)}
            </text>
          </g>
        ))}
        <line class="now" x1={x(current + 1)} x2={x(current + 1)} y1={MARGIN} y2={HEIGHT - MARGIN} />
        {names.map((_, seat) => (
          <polyline
            class={`series-${seat}`}
            key={seat}
            points={rows.map((values, index) => `${x(index)},${y(values[seat])}`).join(' ')}
          />
        ))}
      </svg>
      <figcaption>
        {names.map((name, seat) => (
          <span key={seat}>
            <svg viewBox="0 0 24 8" aria-hidden="true">
              <polyline class={`series-${seat}`} points="0,4 24,4" />
            </svg>
            {name} <b>{steps[current].scores[seat]}</b>{' '}
            {showsChances && <small>{percent(rows[current + 1][seat])}</small>}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
