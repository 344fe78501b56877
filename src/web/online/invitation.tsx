import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { Field } from '../parts/fields';
import { linkTo } from '../routes';
import { SHARED_ADDRESS } from './server';

/** Scanners need this many empty squares around a code. */
const QUIET_ZONE = 4;

const isOwnMachine = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);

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
  const link = new URL(linkTo(...route), (isOwnMachine && SHARED_ADDRESS) || location.href).href;
  const input = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  const copy = (): void => {
    input.current?.select();
    // The newer clipboard needs HTTPS, which a home network does not have.
    setCopied(document.execCommand('copy'));
  };
  return (
    <div class="shared-link">
      <Field label={label}>
        {(id) => <input id={id} ref={input} readOnly value={link} onFocus={() => input.current?.select()} />}
      </Field>
      <button class="primary" onClick={copy} aria-live="polite">
        {isCopied ? 'Copied' : 'Copy link'}
      </button>
      {isOwnMachine && !SHARED_ADDRESS ? (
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
