// The parts of a report that the terminal and the page word alike.
import { LOSS_NAMES, PROGRESS, STAGE_NAMES } from '../../messages/progress';
import { decimal, percent } from '../../records/describe';
import { LOSS_KINDS, STAGES } from './categories';
import { perTurn, type PlayerReport } from './totals';

/** A table whose first column names its rows. */
export interface LossTable {
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export function describeResults({ games, wins, draws, losses }: PlayerReport): string {
  const unfinished = games - wins - draws - losses;
  const parts = [
    PROGRESS.won({ count: wins }),
    PROGRESS.lost({ count: losses }),
    draws > 0 && PROGRESS.drawn({ count: draws }),
    unfinished > 0 && PROGRESS.unfinished({ count: unfinished }),
  ];
  return PROGRESS.results({ count: games, results: parts.filter(Boolean).join(', ') });
}

export function describeTurns({ turns, unknownRacks }: PlayerReport): string {
  const judged = PROGRESS.judged({ count: turns });
  return unknownRacks > 0 ? `${judged} ${PROGRESS.unknownRacks({ count: unknownRacks })}` : judged;
}

export function headlineFigures(player: PlayerReport): [label: string, figure: string][] {
  return [
    [PROGRESS.meanScore, player.meanScore.toFixed(0)],
    [PROGRESS.bingosFound, String(player.bingos)],
    [PROGRESS.bingosMissed, String(player.missedBingos.length)],
    [PROGRESS.lostPerTurn, player.turns > 0 ? decimal(player.equityLostPerTurn) : '–'],
  ];
}

export function lossTables({ byStage, byKind, equityLost: all }: PlayerReport): LossTable[] {
  const stages = STAGES.map((stage) => {
    const { turns, equityLost } = byStage[stage];
    const mean = turns > 0 ? decimal(perTurn(byStage[stage])) : '–';
    return [STAGE_NAMES[stage], String(turns), equityLost.toFixed(0), mean];
  });
  const kinds = LOSS_KINDS.map((kind) => {
    const { turns, equityLost } = byKind[kind];
    const share = all > 0 ? percent(Math.round((100 * equityLost) / all) / 100, 0) : '–';
    return [LOSS_NAMES[kind], String(turns), equityLost.toFixed(0), share];
  });
  return [
    { headings: [PROGRESS.stage, PROGRESS.turns, PROGRESS.pointsLost, PROGRESS.perTurn], rows: stages },
    { headings: [PROGRESS.kind, PROGRESS.turns, PROGRESS.pointsLost, PROGRESS.share], rows: kinds },
  ];
}

export function describeWord({ word, count }: { word: string; count: number }): string {
  return count > 1 ? PROGRESS.repeated({ word, count }) : word;
}
