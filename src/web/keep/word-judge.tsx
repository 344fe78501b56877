import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { engine } from '../engine/client';
import { TILE_TEXT } from './entry-form';

export function WordJudge({ save }: { save: string }): JSX.Element {
  const [verdict, setVerdict] = useState<{ isValid: boolean; text: string } | null>(null);
  const submit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const words = String(new FormData(event.currentTarget).get('words')).match(/[^\s,]+/g);
    if (words)
      engine('judgeWords', save, words).then(setVerdict, ({ message }: Error) =>
        setVerdict({ isValid: false, text: message }),
      );
  };
  return (
    <details class="card">
      <summary>Word judge</summary>
      <form class="judge" onSubmit={submit}>
        <input
          name="words"
          aria-label="All the words of a play"
          placeholder="All the words of a play"
          {...TILE_TEXT}
          onInput={() => setVerdict(null)}
        />
        <button>Judge</button>
        <p class={verdict ? `status ${verdict.isValid ? 'good' : 'bad'}` : ''} aria-live="polite">
          {verdict?.text}
        </p>
      </form>
    </details>
  );
}
