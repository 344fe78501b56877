import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ARBITER_TEXT } from '../../../../messages/page/room';
import type { DuplicateAction, SeatedDuplicateView } from '../../../../session/kinds/duplicate';
import { Button } from '../../../parts/buttons';
import { Confirm } from '../../../parts/dialog';

export interface ArbiterProps {
  view: SeatedDuplicateView;
  /** Resolves to whether the action was accepted. */
  act: (action: DuplicateAction) => Promise<boolean>;
}

/** Starts, pauses and closes a round. The first button stays in place, so that it keeps the keyboard's focus. */
export function RoundButtons({ view, act }: ArbiterProps): JSX.Element {
  const { round, phase, standings, arbiter } = view;
  /** The question lapses if its round closes by itself. */
  const [askedIn, setAskedIn] = useState<number | null>(null);
  const count = arbiter?.waitingFor.length ?? 0;
  const isStopped = phase === 'waiting' || phase === 'paused';
  const close = (): unknown => act({ round, close: true });
  const label =
    phase === 'waiting' ? ARBITER_TEXT.start({ number: round }) : ARBITER_TEXT[isStopped ? 'resume' : 'pause'];
  return (
    <>
      <Button
        look={isStopped ? 'primary' : ''}
        label={label}
        data-step="run"
        disabled={phase === 'time-up' || (isStopped && standings.length === 0)}
        onClick={() => act(isStopped ? { round, start: true } : { round, pause: true })}
      />
      {phase !== 'waiting' && !arbiter?.needsTop && (
        <Button
          label={ARBITER_TEXT.close}
          data-step="close"
          onClick={() => (count > 0 ? setAskedIn(round) : close())}
        />
      )}
      {askedIn === round && (
        <Confirm
          question={ARBITER_TEXT.confirmClose({ number: round })}
          yes={ARBITER_TEXT.close}
          onYes={close}
          onClose={() => setAskedIn(null)}
        >
          {ARBITER_TEXT.scoreNothing({ count })}
        </Confirm>
      )}
    </>
  );
}
