// An analysis in words, the same in the terminal and on the page.
import { METHODS } from '../messages/analysis';
import { decimal, describeScoredMove, percent, signed } from '../records/describe';
import type { Analysis, AnalyzedMove } from './analysis';
import type { TurnOutlook } from './simulation/outlook';

export function describeChance({ winChance, error, exact }: AnalyzedMove): string {
  if (exact) return METHODS.provenChance({ chance: percent(winChance) });
  return percent(winChance) + (error === undefined ? '' : ` ±${decimal(100 * error)}`);
}

export function describeMargin({ margin }: AnalyzedMove): string {
  return signed(Math.round(margin) + 0);
}

export function describeTurn({ meanScore, bingoChance }: TurnOutlook): string {
  return METHODS.turn({ mean: Math.round(meanScore), chance: Math.round(100 * bingoChance) });
}

export function describeMethod({ method, exact, samples, moves: [first] }: Analysis): string {
  const { line } = first;
  if (method === 'endgame' && line)
    return METHODS[exact ? 'provenEndgame' : 'unprovenEndgame']({ line: line.map(describeScoredMove).join(', ') });
  if (samples === 0) return METHODS.equityOnly;
  if (method === 'simulation') return METHODS.simulation({ count: samples });
  return first.exact ? METHODS.provenDraws : METHODS.someDraws({ count: samples });
}
