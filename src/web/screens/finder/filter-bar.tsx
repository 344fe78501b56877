import type { JSX } from 'preact';
import { squareText } from '../../../board/layout';
import { FINDER_TEXT } from '../../../messages/page/finder';
import { TILE_TEXT } from '../../parts/fields';
import type { Square } from '../../parts/squares';
import type { Search } from '../../worker/finder';

export type Filters = Omit<Search, 'cgp' | 'list'>;

export const NO_FILTER = { containing: '', bingos: false, through: null };

interface FilterBarProps {
  filters: Filters;
  square: Square;
  onChange: (filters: Filters) => void;
}

export function FilterBar({ filters, square, onChange }: FilterBarProps): JSX.Element {
  const { sort, containing, bingos, through } = filters;
  const change = (changes: Partial<Filters>): void => onChange({ ...filters, ...changes });
  const { row, column } = through ?? square;
  return (
    <div class="filters">
      <select
        aria-label={FINDER_TEXT.sort}
        value={sort}
        onChange={(event) => change({ sort: event.currentTarget.value as Search['sort'] })}
      >
        <option value="score">{FINDER_TEXT.byScore}</option>
        <option value="equity">{FINDER_TEXT.byEquity}</option>
      </select>
      <input
        aria-label={FINDER_TEXT.wordsThatContain}
        placeholder={FINDER_TEXT.contains}
        {...TILE_TEXT}
        value={containing}
        onInput={(event) => change({ containing: event.currentTarget.value })}
      />
      <button aria-pressed={bingos} onClick={() => change({ bingos: !bingos })}>
        {FINDER_TEXT.bingos}
      </button>
      <button
        aria-pressed={through !== null}
        title={FINDER_TEXT.aboutOnSquare}
        onClick={() => change({ through: through ? null : square })}
      >
        {FINDER_TEXT.onSquare({ square: squareText(row, column) })}
      </button>
    </div>
  );
}
