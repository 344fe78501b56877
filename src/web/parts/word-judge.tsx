import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { WORDS_TEXT } from '../../messages/page/words';
import { wordsIn } from '../../words/look-up';
import { engine } from '../client/engine';
import type { InList } from '../worker/look-up';
import { TILE_TEXT } from './fields';

export function WordJudge({ inList }: { inList: InList }): JSX.Element {
  const [verdict, setVerdict] = useState<{ isValid: boolean; text: string } | null>(null);
  useLayoutEffect(() => setVerdict(null), [JSON.stringify(inList)]);
  const submit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const words = wordsIn(String(new FormData(event.currentTarget).get('words')));
    if (words.length > 0)
      engine('judgeWords', inList, words).then(setVerdict, ({ message }: Error) =>
        setVerdict({ isValid: false, text: message }),
      );
  };
  return (
    <details class="card">
      <summary>{WORDS_TEXT.wordJudge}</summary>
      <form class="judge" onSubmit={submit}>
        <input
          name="words"
          aria-label={WORDS_TEXT.wordsToJudge}
          placeholder={WORDS_TEXT.wordsToJudge}
          {...TILE_TEXT}
          onInput={() => setVerdict(null)}
        />
        <button>{WORDS_TEXT.judge}</button>
        <p class={verdict ? `status ${verdict.isValid ? 'good' : 'bad'}` : ''} aria-live="polite">
          {verdict?.text}
        </p>
      </form>
    </details>
  );
}
