import type { JSX } from 'preact';
import { encode } from 'uqr';
import { COMMON_TEXT } from '../../../messages/page/common';
import { ONLINE_TEXT } from '../../../messages/page/online';
import { IS_SHAREABLE, sharedLink } from '../../client/remote/requests';
import { CopyField } from '../../parts/copy-field';
import { withElements } from '../../parts/with-elements';

const SHARING_COMMAND = 'scrabble web --host 0.0.0.0';
/** Scanners need this many empty squares around a code. */
const QUIET_ZONE = 4;

export function QrCode({ text }: { text: string }): JSX.Element {
  const { data, size } = encode(text, { ecc: 'M', border: QUIET_ZONE });
  const path = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={ONLINE_TEXT.qrCode}>
      <path d={path} />
    </svg>
  );
}

/** `route` is what follows the # in the link. */
export function SharedLink({
  route,
  label = ONLINE_TEXT.sendThisLink,
}: {
  route: string[];
  label?: string;
}): JSX.Element {
  const link = sharedLink(...route);
  return (
    <div class="shared-link">
      <CopyField label={label} text={link} button={COMMON_TEXT.copyLink} />
      {!IS_SHAREABLE ? (
        <p class="status">{withElements(ONLINE_TEXT.onlyThisComputer, { command: <kbd>{SHARING_COMMAND}</kbd> })}</p>
      ) : (
        <QrCode text={link} />
      )}
    </div>
  );
}
