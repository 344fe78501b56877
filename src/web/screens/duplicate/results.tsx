// The rounds that have closed: one of them beside its top, all of them in a list, and their sum.
import type { ComponentChildren, JSX } from 'preact';
import type { Grid } from '../../../board/cells';
import { lettersOf, type Move } from '../../../board/move';
import { withoutBrackets } from '../../../editions/alphabet';
import type { DuplicateView } from '../../../game/duplicate/view';
import { percentText } from '../../../messages/formats';
import { say } from '../../../messages/message';
import { DUPLICATE_TEXT } from '../../../messages/page/duplicate';
import { GAME_TEXT } from '../../../messages/page/game';
import { describeMove } from '../../../records/describe';
import type { SeatedDuplicateView } from '../../../session/kinds/duplicate';
import { Button } from '../../parts/buttons';
import { Meaning } from '../../parts/notices';
import { isAt } from '../../parts/squares';

/** The board before a round, which counts from 0. */
export function gridBefore({ grid, rounds }: DuplicateView, at: number): Grid {
  const laid = rounds.slice(0, at).flatMap(({ top }) => lettersOf(top));
  return grid.map((cells, row) => cells.map((cell, column) => (laid.some(isAt(row, column)) ? cell : null)));
}

export const ownStanding = ({ standings, player }: DuplicateView): DuplicateView['standings'][number] | undefined =>
  standings.find((line) => line.player === player);

interface PlayCardProps {
  label: string;
  rack?: string;
  play: { move: Move; score: number } | null;
  isShown: boolean;
  onShow: () => void;
}

function PlayCard({ label, rack, play, isShown, onShow }: PlayCardProps): JSX.Element {
  return (
    <button class="play-card" aria-pressed={isShown} onClick={onShow}>
      <small>
        {label}
        {rack && (
          <>
            {' '}
            · <span class="whole-rack">{rack}</span>
          </>
        )}
      </small>{' '}
      <span>{play ? describeMove(play.move) : DUPLICATE_TEXT.noSlip}</span> <strong>{play?.score ?? 0}</strong>
    </button>
  );
}

interface ComparisonProps {
  view: SeatedDuplicateView;
  at: number;
  /** Whether the board has the viewer's play in place of the top. */
  showsOwn: boolean;
  onShow: (own: boolean) => void;
}

export function Comparison({ view, at, showsOwn, onShow }: ComparisonProps): JSX.Element {
  const { top, slip, rack } = view.rounds[at];
  const refusal = view.refusals[at];
  const word = withoutBrackets(top.word).toUpperCase();
  return (
    <div class="comparison" role="status">
      <div class="plays" data-repeats>
        {(view.isPlaying || slip) && (
          <PlayCard label={DUPLICATE_TEXT.yourPlay} play={slip} isShown={showsOwn} onShow={() => onShow(true)} />
        )}
        <PlayCard
          label={DUPLICATE_TEXT.top}
          rack={withoutBrackets(rack.join(''))}
          play={{ move: top, score: top.score }}
          isShown={!showsOwn}
          onShow={() => onShow(false)}
        />
      </div>
      <p class="remarks">
        {refusal && <b class="refused">{say(refusal)} </b>}
        {slip && slip.score >= top.score && <b class="found">{DUPLICATE_TEXT.foundTop} </b>}
        <Meaning word={word} prefix={`${word}: `} key={word} />
      </p>
    </div>
  );
}

export function RoundList({ view, onShow }: { view: DuplicateView; onShow: (at: number) => void }): JSX.Element | null {
  const hasOwn = view.isPlaying || view.rounds.some(({ slip }) => slip);
  return view.rounds.length === 0 ? null : (
    <section class="card round-list">
      <h2>{DUPLICATE_TEXT.rounds}</h2>
      <table class="figures">
        <thead>
          <tr>
            <th colSpan={2}>{DUPLICATE_TEXT.draw}</th>
            <th colSpan={2}>{DUPLICATE_TEXT.top}</th>
            {hasOwn && <th class="figure">{DUPLICATE_TEXT.you}</th>}
          </tr>
        </thead>
        <tbody>
          {view.rounds.map(({ draw, top, slip }, at) => (
            <tr key={at}>
              <td class="figure">{at + 1}</td>
              <td>{withoutBrackets(draw)}</td>
              <td>
                <Button look="quiet" label={describeMove(top)} onClick={() => onShow(at)} />
              </td>
              <td class="figure">{top.score}</td>
              {hasOwn && (
                <td class={`figure ${slip && slip.score >= top.score ? 'found' : ''}`}>{slip?.score ?? '–'}</td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Ending({ view, children }: { view: DuplicateView; children: ComponentChildren }): JSX.Element {
  const own = ownStanding(view);
  return (
    <section class="card ending">
      <h2>{GAME_TEXT.gameOver}</h2>
      {own && (
        <p>
          <strong class="percent">{say(percentText(own.percent / 100))}</strong>{' '}
          {DUPLICATE_TEXT.summary({ score: own.total, total: view.sumOfTops, negative: String(own.negative) })}
        </p>
      )}
      {children}
    </section>
  );
}
