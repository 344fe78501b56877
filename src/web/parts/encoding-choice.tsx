import type { JSX } from 'preact';
import { Field } from './fields';

const ENCODINGS: Readonly<Record<string, string>> = {
  'windows-1252': 'Western (Windows-1252)',
  'windows-1250': 'Central European (Windows-1250)',
  'iso-8859-2': 'Central European (ISO-8859-2)',
  'iso-8859-16': 'South-Eastern European (ISO-8859-16)',
  'windows-1257': 'Baltic (Windows-1257)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  'windows-1253': 'Greek (Windows-1253)',
  'windows-1254': 'Turkish (Windows-1254)',
  'windows-874': 'Thai (Windows-874)',
  macintosh: 'Western (old Mac)',
  'utf-16le': 'Unicode (UTF-16LE)',
  'utf-16be': 'Unicode (UTF-16BE)',
};

/** For a file that does not say how its accents are written. `byDefault` names how it is read until one is chosen. */
export function EncodingChoice({
  encoding,
  byDefault = 'Choose an encoding',
  onChoose,
}: {
  encoding: string;
  byDefault?: string;
  onChoose: (encoding: string) => void;
}): JSX.Element {
  return (
    <>
      <p>
        This file does not say how its accents are written. Check that they look right in the encoding that you choose.
      </p>
      <Field label="Read as">
        {(id) => (
          <select id={id} value={encoding} onChange={(event) => onChoose(event.currentTarget.value)}>
            <option value="">{byDefault}</option>
            {Object.entries(ENCODINGS).map(([value, text]) => (
              <option value={value} key={value}>
                {text}
              </option>
            ))}
          </select>
        )}
      </Field>
    </>
  );
}
