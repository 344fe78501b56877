// An analysis, as the analyze command prints it.
import type { Analysis, AnalyzedMove } from '../../analysis/analysis';
import { describeChance, describeMargin, describeMethod, describeTurn } from '../../analysis/describe';
import type { MoveMade } from '../../analysis/equity/given-moves';
import type { MoverView } from '../../analysis/view';
import { boardWith } from '../../board/board';
import { writeMove } from '../../board/notation';
import { describeMove, describeScoredMove, percent } from '../../records/describe';
import { drawMove, moveAsJson, moveCells } from './move-table';
import { SCREEN_WIDTH } from './output';
import { table, wrap } from './text';

const REPLIES_SHOWN = 3;
const INDENT = '  ';

/** Such a play is valued as the pass that it came to. */
const isChallengedOff = (made?: MoveMade): boolean => made?.play === null && 'word' in made.move;

/** A move's reason and what follows it, after an empty line. */
function explained({ move, reason, outlook }: AnalyzedMove): string[] {
  const replies = (outlook?.reply.commonest ?? [])
    .slice(0, REPLIES_SHOWN)
    .map((reply) => `${describeScoredMove(reply.move)} (${percent(reply.share)})`);
  const lines = [
    ...(reason ? [reason] : []),
    ...(outlook ? [`Reply: ${describeTurn(outlook.reply)}.`] : []),
    ...(replies.length > 0 ? [`Commonest replies: ${replies.join(', ')}.`] : []),
    ...(outlook ? [`Next turn: ${describeTurn(outlook.next)}.`] : []),
  ].flatMap((line) => wrap(line, SCREEN_WIDTH - 1 - INDENT.length));
  return lines.length === 0 ? [] : ['', describeMove(move), ...lines.map((line) => INDENT + line)];
}

/** `made` is the move that a record has for this turn. */
export function analysisSheet(view: MoverView, analysis: Analysis, made?: MoveMade): string[] {
  const { edition, cells, rack, scores, bagSize, opponentHolds = [] } = view;
  const { moves } = analysis;
  const playedMark = isChallengedOff(made) ? 'played, and challenged off' : 'played';
  const markOf = ({ move, included }: AnalyzedMove): string =>
    move === made?.move ? playedMark : included ? 'yours' : '';
  const rows = moves.map((each) => [...moveCells(each), describeMargin(each), describeChance(each), markOf(each)]);
  const named = (tiles: readonly number[]): string => edition.alphabet.namesOf(tiles).join(' ');
  const held = opponentHolds.length > 0 ? `, against ${named(opponentHolds)}` : '';
  return [
    `Rack ${named(rack)}, score ${scores.join(' to ')}, ${bagSize} in the bag${held}`,
    '',
    ...table([['Move', 'Score', 'Leave', 'Equity', 'Margin', 'Wins'], ...rows], 'lrlrrrl'),
    '',
    ...wrap(describeMethod(analysis)),
    ...moves.filter(({ included }, place) => place === 0 || included).flatMap(explained),
    '',
    ...drawMove(boardWith({ edition, cells, words: null }), moves[0].move),
  ];
}

export function analysisAsJson({ edition }: MoverView, analysis: Analysis, made?: MoveMade): object {
  const moves = analysis.moves.map((each) => {
    const { move, line, outlook } = each;
    const commonest = outlook?.reply.commonest.map((reply) => ({ ...reply, move: writeMove(reply.move) }));
    return {
      ...moveAsJson(edition, each),
      ...(move === made?.move && { played: true, ...(isChallengedOff(made) && { challengedOff: true }) }),
      line: line?.map((step) => writeMove(step)),
      outlook: outlook && { ...outlook, reply: { ...outlook.reply, commonest } },
    };
  });
  return { ...analysis, moves };
}
