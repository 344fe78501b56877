// Writing notes in a review, and taking them away as GCG.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NOTES_TEXT } from '../../../messages/page/notes';
import { SAVING_TEXT } from '../../../messages/page/saving';
import { LONGEST_NOTE } from '../../../records/free-text';
import { orRefusal } from '../../../support/errors';
import { formatNotes, parseNotes, textsOn, withText } from '../../client/local/notes';
import type { Slot } from '../../client/local/storage';
import { useStorage } from '../../client/local/use-storage';
import { Button } from '../../parts/buttons';
import { Field } from '../../parts/fields';
import { Banner } from '../../parts/notices';
import type { StudyRequest, StudyStep } from '../../worker/study';
import { downloadAnnotated } from './annotated-file';

interface NoteEditorProps {
  slot: Slot;
  steps: readonly StudyStep[];
  index: number;
}

/** Storage is its only state, so each key is saved at once, and another tab's notes show here too. */
export function NoteEditor({ slot, steps, index }: NoteEditorProps): JSX.Element | null {
  useStorage();
  const { event, isAcceptance } = steps[index];
  const notes = orRefusal(() => parseNotes(slot.readNotes()));
  const isGone = slot.read() === null;
  if ('ok' in notes || isGone || isAcceptance) {
    return (
      <>
        {event.note && <p class="note">{event.note}</p>}
        <Banner look="problem" text={'ok' in notes && NOTES_TEXT.unreadable({ cause: notes.message })} />
        {/* Someone who only watched a hosted game never had it in their list. */}
        <Banner look="problem" text={isGone && slot.kind !== 'online' && SAVING_TEXT.deleted} />
      </>
    );
  }
  const text = textsOn(steps, notes).get(index) ?? event.note ?? '';
  const save = (typed: string): void =>
    slot.writeNotes(formatNotes(withText(steps, parseNotes(slot.readNotes()), index, typed)));
  return (
    <>
      <Field label={NOTES_TEXT.note}>
        {(id) => (
          <textarea
            id={id}
            class="note-text"
            rows={3}
            maxLength={LONGEST_NOTE}
            placeholder={NOTES_TEXT.savedAsYouType}
            value={text}
            onInput={(input) => save(input.currentTarget.value)}
            // A box of its own for each turn, or Undo would bring in another turn's text.
            key={index}
          />
        )}
      </Field>
      <Banner look="problem" text={text.length >= LONGEST_NOTE && NOTES_TEXT.atLimit({ most: LONGEST_NOTE })} />
      <Banner look="problem" text={slot.isUnsaved && SAVING_TEXT.notSaved} />
    </>
  );
}

export function AnnotatedButton({ slot, request }: { slot: Slot; request: StudyRequest }): JSX.Element {
  const [problem, setProblem] = useState('');
  const start = (): void => {
    setProblem('');
    downloadAnnotated(slot, request).catch((error: Error) => setProblem(error.message));
  };
  return (
    <>
      <Button look="quiet" label={NOTES_TEXT.download} onClick={start} />
      <Banner look="problem" text={problem} />
    </>
  );
}
