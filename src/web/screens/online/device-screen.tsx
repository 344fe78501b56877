// Where a link from another device arrives.
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { COMMON_TEXT } from '../../../messages/page/common';
import { ONLINE_TEXT } from '../../../messages/page/online';
import { linkTo, replaceRoute } from '../../app/routes';
import { adoptKey, isKey } from '../../client/remote/keys';
import { SHARED_ADDRESS } from '../../client/remote/requests';
import { Button, LinkButton } from '../../parts/buttons';

export function DeviceScreen({ offered = '' }: { offered?: string }): JSX.Element {
  // The key must not stay in the address, to be shared or gone back to.
  useLayoutEffect(() => replaceRoute('device'), []);
  const problem = SHARED_ADDRESS === undefined ? ONLINE_TEXT.noServer : isKey(offered) ? '' : ONLINE_TEXT.badDeviceLink;
  const accept = (): void => {
    adoptKey(offered);
    location.replace(linkTo());
  };
  return (
    <section class="card narrow setup">
      <h1>{ONLINE_TEXT.bringGamesHere}</h1>
      {!problem && <p>{ONLINE_TEXT.aboutBringing}</p>}
      <p class="banner">{problem || ONLINE_TEXT.bringingWarning}</p>
      <div class="buttons">
        {!problem && <Button look="primary" label={ONLINE_TEXT.bringGames} onClick={accept} />}
        <LinkButton label={problem ? COMMON_TEXT.backToStart : COMMON_TEXT.cancel} href={linkTo()} />
      </div>
    </section>
  );
}
