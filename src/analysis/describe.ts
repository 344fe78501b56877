// An analysis in words, the same in the terminal and on the page.
import { describeScoredMove, percent, signed } from '../records/describe';
import { plural } from '../support/errors';
import type { Analysis, AnalyzedMove } from './analyze';

export function describeChance({ winChance, error }: AnalyzedMove): string {
  return percent(winChance) + (error === undefined ? '' : ` ±${(100 * error).toFixed(1)}`);
}

export function describeMargin({ margin }: AnalyzedMove): string {
  return signed(Math.round(margin) + 0);
}

export function describeMethod({ method, exact, samples, moves: [{ line, error }] }: Analysis): string {
  if (method === 'endgame' && line) {
    const verdict = exact ? 'Endgame, proven. Best line' : 'Endgame, not proven. Best line found';
    return `${verdict}: ${line.map(describeScoredMove).join(', ')}.`;
  }
  if (samples === 0) return 'There was no time to look ahead, so this goes by equity alone.';
  if (method === 'simulation')
    return `Estimated from ${plural(samples, 'deal')} of the unseen tiles. ± is one standard error.`;
  const draws =
    error === undefined && samples > 1
      ? `all ${samples} draws from the bag`
      : `${plural(samples, 'draw')} from the bag`;
  return `Estimated from the endgames after ${draws}.`;
}
