import type { JSX } from 'preact';
import { encode } from 'uqr';
import { CopyField } from '../../parts/copy-field';
import { IS_SHAREABLE, sharedLink } from '../../client/remote/requests';

/** Scanners need this many empty squares around a code. */
const QUIET_ZONE = 4;

function QrCode({ text }: { text: string }): JSX.Element {
  const { data, size } = encode(text, { ecc: 'M', border: QUIET_ZONE });
  const path = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={path} />
    </svg>
  );
}

/** `route` is what follows the # in the link. */
export function SharedLink({ label, route }: { label: string; route: string[] }): JSX.Element {
  const link = sharedLink(...route);
  return (
    <div class="shared-link">
      <CopyField label={label} text={link} button="Copy link" />
      {!IS_SHAREABLE ? (
        <p class="status">
          Only this computer can open that link, in another browser or a private window. To let other devices in, start
          the server with <kbd>scrabble web --host 0.0.0.0</kbd>
        </p>
      ) : (
        <QrCode text={link} />
      )}
    </div>
  );
}
