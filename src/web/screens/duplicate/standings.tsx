import type { JSX } from 'preact';
import type { DuplicateView } from '../../../game/duplicate/view';
import { percentText } from '../../../messages/formats';
import { say } from '../../../messages/message';
import { DUPLICATE_TEXT } from '../../../messages/page/duplicate';
import { GAME_TEXT } from '../../../messages/page/game';
import { rankIn } from '../../../records/sheet/standings';

/** A longer list scrolls, so the viewer's own line is repeated above it. */
const IN_SIGHT = 8;

export function Standings({ view: { standings, player: viewer } }: { view: DuplicateView }): JSX.Element {
  const rows = [...standings.slice(IN_SIGHT).filter(({ player }) => player === viewer), ...standings];
  return (
    <section class="card standings">
      <h2>{DUPLICATE_TEXT.standings}</h2>
      <div class="rows" tabIndex={0} role="region" aria-label={DUPLICATE_TEXT.standings}>
        <table class="figures">
          <thead>
            <tr>
              <th colSpan={2}>{GAME_TEXT.player}</th>
              <th class="figure">{DUPLICATE_TEXT.lastRound}</th>
              <th class="figure">{DUPLICATE_TEXT.total}</th>
              <th class="figure">{DUPLICATE_TEXT.negative}</th>
              <th class="figure">%</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ player, name, last, total, negative, percent }, at) => (
              <tr key={at} aria-current={player === viewer}>
                <td class="figure">{rankIn(standings, total)}</td>
                <td class="entrant">{name}</td>
                <td class="figure">{last}</td>
                <td class="figure">{total}</td>
                <td class="figure">{negative}</td>
                <td class="figure">{say(percentText(percent / 100))}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
