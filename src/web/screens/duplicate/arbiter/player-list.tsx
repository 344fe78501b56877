import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { COMMON_TEXT } from '../../../../messages/page/common';
import { ARBITER_TEXT } from '../../../../messages/page/room';
import { currentWording } from '../../../app/language/wording';
import { Button } from '../../../parts/buttons';
import { Confirm } from '../../../parts/dialog';
import type { ArbiterProps } from './round-buttons';

/** By name, so that a row does not move as it is being pressed. */
export function PlayerList({ view: { phase, standings, arbiter }, act }: ArbiterProps): JSX.Element {
  const [asked, setAsked] = useState<{ player: number; name: string } | null>(null);
  const { compare } = new Intl.Collator(currentWording().locale, { numeric: true });
  const hasAnswered = (player: number): boolean => phase !== 'waiting' && !arbiter?.waitingFor.includes(player);
  return (
    <details>
      <summary>{ARBITER_TEXT.players({ count: standings.length })}</summary>
      <ul class="entrants">
        {standings
          .toSorted((a, b) => compare(a.name, b.name))
          .map(({ player, name }) => (
            <li key={player}>
              <bdi>{name}</bdi>
              {hasAnswered(player) && <small>{ARBITER_TEXT.hasAnswered}</small>}
              <Button
                look="quiet"
                label={COMMON_TEXT.remove}
                aria-label={ARBITER_TEXT.removePlayer({ name })}
                onClick={() => setAsked({ player, name })}
              />
            </li>
          ))}
      </ul>
      {asked && (
        <Confirm
          question={ARBITER_TEXT.confirmRemove({ name: asked.name })}
          yes={COMMON_TEXT.remove}
          onYes={() => act({ remove: asked.player })}
          onClose={() => setAsked(null)}
        >
          {ARBITER_TEXT.aboutRemoving}
        </Confirm>
      )}
    </details>
  );
}
