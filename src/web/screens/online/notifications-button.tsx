import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { COMMON_TEXT } from '../../../messages/page/common';
import { ONLINE_TEXT } from '../../../messages/page/online';
import { currentSubscription, turnOffNotifications, turnOnNotifications } from '../../client/remote/push';
import { SHARED_ADDRESS } from '../../client/remote/requests';
import { Button } from '../../parts/buttons';
import { Dialog } from '../../parts/dialog';

function Switch(): JSX.Element {
  const [isOn, setOn] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');
  const look = (): Promise<void> =>
    currentSubscription()
      .catch(() => null)
      .then((subscription) => setOn(subscription !== null));
  useEffect(() => void look(), []);
  const toggle = async (): Promise<void> => {
    if (isBusy) return;
    setBusy(true);
    await (isOn ? turnOffNotifications() : turnOnNotifications()).catch((error: Error) => setProblem(error.message));
    await look();
    setBusy(false);
  };
  const label = isOn ? ONLINE_TEXT.turnOffNotifications : ONLINE_TEXT.turnOnNotifications;
  return (
    <>
      <Button look="quiet" label={label} aria-live="polite" aria-disabled={isBusy} onClick={toggle} />
      {problem && (
        <Dialog title={ONLINE_TEXT.notifications} onClose={() => setProblem('')}>
          <p>{problem}</p>
          <div class="buttons">
            <Button look="primary" label={COMMON_TEXT.close} onClick={() => setProblem('')} />
          </div>
        </Dialog>
      )}
    </>
  );
}

export function NotificationsButton(): JSX.Element | null {
  return SHARED_ADDRESS === undefined ? null : <Switch />;
}
