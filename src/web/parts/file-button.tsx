import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GENERAL } from '../../messages/general';
import { say } from '../../messages/message';
import { textOf } from '../../support/errors';
import { requireSize, type FileKind } from '../../support/text-file';
import { Banner } from './notices';

export interface ChosenFile {
  name: string;
  bytes: Uint8Array;
}

interface FileButtonProps {
  label: string;
  kind: FileKind;
  look?: string;
  /** Whatever it throws is shown. */
  onFile: (file: ChosenFile) => unknown;
}

export function FileButton({ label, kind, look = '', onFile }: FileButtonProps): JSX.Element {
  const [problem, setProblem] = useState('');
  const read = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    // Otherwise choosing the same file again would fire no change event.
    input.value = '';
    if (!file) return;
    try {
      setProblem('');
      requireSize(file.size, kind);
      await onFile({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    } catch (error) {
      setProblem(say(GENERAL.inContext({ place: file.name, cause: textOf(error as Error) })));
    }
  };
  return (
    <>
      <label class={`button ${look}`}>
        {label}
        <input class="visually-hidden" type="file" onChange={(event) => read(event.currentTarget)} />
      </label>
      <Banner text={problem} />
    </>
  );
}
