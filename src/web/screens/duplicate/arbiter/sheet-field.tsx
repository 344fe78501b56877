// A set-up form's sheet, which is pasted or read from a file.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Edition } from '../../../../editions/edition';
import { SHEET_TEXT } from '../../../../messages/page/room';
import { TEXT_FILES } from '../../../../messages/text-files';
import { parseSheetSetup, SHEET_FILE } from '../../../../records/duplicate-sheet';
import type { DuplicateTerms } from '../../../../session/kinds/duplicate';
import { readText } from '../../../../support/text-file';
import { Field, PLAIN_TEXT } from '../../../parts/fields';
import { FileButton, type ChosenFile } from '../../../parts/file-button';

export function SheetField(): JSX.Element {
  const text = useRef<HTMLTextAreaElement>(null);
  const show = ({ bytes }: ChosenFile): void => {
    if (text.current) text.current.value = readText(bytes, SHEET_FILE, { likely: TEXT_FILES.usualEncodings });
  };
  return (
    <details class="sheet-field">
      <summary>{SHEET_TEXT.replay}</summary>
      <div class="stack">
        <Field label={SHEET_TEXT.paste}>
          {(id) => <textarea id={id} ref={text} name="sheet" rows={6} wrap="off" {...PLAIN_TEXT} />}
        </Field>
        <FileButton label={SHEET_TEXT.choose} kind={SHEET_FILE} onFile={show} />
      </div>
    </details>
  );
}

/** The terms, with the form's sheet if it has one. A variant or a joker that the sheet states need not be chosen too. */
export function withSheet(form: FormData, edition: Edition, terms: DuplicateTerms): DuplicateTerms {
  const text = String(form.get('sheet') ?? '');
  if (text.trim() === '') return terms;
  const chosen = { variant: terms.variant === 'classic' ? undefined : terms.variant, joker: terms.joker || undefined };
  const { sheet, variant, joker } = parseSheetSetup(text, { edition, ...chosen });
  return { ...terms, sheet, variant, joker };
}
