// Carrying a person's games to another device, and taking them back.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ONLINE_TEXT } from '../../../messages/page/online';
import { linkTo } from '../../app/routes';
import { ownKey, readNote } from '../../client/remote/keys';
import { replaceKey } from '../../client/remote/my-games';
import { SHARED_ADDRESS } from '../../client/remote/requests';
import { Button } from '../../parts/buttons';
import { DialogButton } from '../../parts/dialog';
import { Input, PLAIN_TEXT } from '../../parts/fields';
import { Banner, Status } from '../../parts/notices';
import { useTicking } from '../../parts/use-ticking';
import { SharedLink } from './invitation';

/** An app on an iPhone's home screen has storage of its own, and no link opens in it. */
function PasteLink(): JSX.Element {
  const submit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const link = String(new FormData(event.currentTarget).get('link'));
    location.replace(linkTo('device', link.trim().split('#/device/')[1] ?? ''));
  };
  return (
    <details>
      <summary>{ONLINE_TEXT.haveALink}</summary>
      <form class="field-and-button" onSubmit={submit}>
        <Input label={ONLINE_TEXT.pasteLink} name="link" required {...PLAIN_TEXT} />
        <Button label={ONLINE_TEXT.useLink} />
      </form>
    </details>
  );
}

function Devices(): JSX.Element {
  const [isReplacing, setReplacing] = useState(false);
  const [problem, setProblem] = useState('');
  const [firstKey] = useState(ownKey);
  const isUnconfirmed = readNote('next-key') !== undefined;
  const isReplaced = ownKey() !== firstKey;
  useTicking(isUnconfirmed);
  const replace = async (): Promise<void> => {
    if (isReplacing) return;
    setReplacing(true);
    setProblem('');
    // Once the new key is stored, later rounds see it through.
    await replaceKey().catch((error: Error) => readNote('next-key') ?? setProblem(error.message));
    setReplacing(false);
  };
  return (
    <div class="devices">
      <p>{ONLINE_TEXT.aboutDeviceLink}</p>
      <p class="banner">{ONLINE_TEXT.deviceWarning}</p>
      {!isUnconfirmed && <SharedLink label={ONLINE_TEXT.deviceLink} route={['device', ownKey()]} />}
      <PasteLink />
      <details>
        <summary>{ONLINE_TEXT.lostADevice}</summary>
        <p>{ONLINE_TEXT.aboutReplacing}</p>
        <Button label={ONLINE_TEXT.replaceKey} aria-disabled={isReplacing} onClick={replace} />
      </details>
      <Banner look="problem" text={problem} />
      {isUnconfirmed && <Status tone="plain">{ONLINE_TEXT.replacing}</Status>}
      {isReplaced && !isUnconfirmed && <Status tone="good">{ONLINE_TEXT.replaced}</Status>}
    </div>
  );
}

export function DevicesButton(): JSX.Element | null {
  return SHARED_ADDRESS === undefined ? null : (
    <DialogButton label={ONLINE_TEXT.otherDevice} title={ONLINE_TEXT.otherDevice}>
      <Devices />
    </DialogButton>
  );
}
