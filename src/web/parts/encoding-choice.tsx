import type { JSX } from 'preact';
import { Field } from './fields';

const ENCODINGS: Readonly<Record<string, string>> = {
  '': 'Western (Windows-1252)',
  'windows-1250': 'Central European (Windows-1250)',
  'iso-8859-2': 'Central European (ISO-8859-2)',
  'windows-1257': 'Baltic (Windows-1257)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  'windows-1253': 'Greek (Windows-1253)',
  'windows-1254': 'Turkish (Windows-1254)',
  'windows-874': 'Thai (Windows-874)',
  macintosh: 'Western (old Mac)',
};

/** For a file that does not say how its accents are written. */
export function EncodingChoice({
  encoding,
  onChoose,
}: {
  encoding: string;
  onChoose: (encoding: string) => void;
}): JSX.Element {
  return (
    <>
      <p>This file is not UTF-8. If its accents look wrong, choose another encoding.</p>
      <Field label="Read as">
        {(id) => (
          <select id={id} value={encoding} onChange={(event) => onChoose(event.currentTarget.value)}>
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
