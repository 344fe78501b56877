import type { JSX } from 'preact';
import { ENCODING_OPTIONS, WORDS_TEXT } from '../../messages/page/words';
import { Choice } from './fields';

interface EncodingChoiceProps {
  encoding: string;
  /** Names how the file is read until an encoding is chosen. */
  byDefault?: string;
  onChoose: (encoding: string) => void;
}

/** For a file that does not say how its accents are written. */
export function EncodingChoice({ encoding, byDefault, onChoose }: EncodingChoiceProps): JSX.Element {
  const options = { '': byDefault ?? WORDS_TEXT.chooseEncoding, ...ENCODING_OPTIONS };
  return (
    <>
      <p>{WORDS_TEXT.unknownEncoding}</p>
      <Choice label={WORDS_TEXT.readAs} options={options} value={encoding} onChoose={onChoose} />
    </>
  );
}
