// The cards that are due, one after another.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { symbolsOf } from '../../../../editions/alphabet';
import { CARDS_TEXT } from '../../../../messages/page/cards';
import type { CardResult } from '../../../../training/cards/word-study';
import { trainer } from '../../../client/engine';
import { Button } from '../../../parts/buttons';
import { InEdition } from '../../../parts/edition';
import { Banner, Status } from '../../../parts/notices';
import type { InList } from '../../../worker/look-up';
import type { Batch } from '../../../worker/training/cards';
import { Card } from './card';

interface SittingProps {
  inList: InList;
  /** Only the cards of these words are asked. */
  chosen?: string[];
  onEnd: (summary: string) => void;
}

export function Sitting({ inList, chosen, onEnd }: SittingProps): JSX.Element {
  const [batch, setBatch] = useState<Batch>();
  const [problem, setProblem] = useState('');
  const tally = useRef({ right: 0, count: 0 }).current;
  const isFetching = useRef(false);
  /** The card that was just removed. It is a ref because `end` can run before the next render. */
  const removed = useRef('');
  const removalNote = (): string =>
    removed.current && CARDS_TEXT.removedCard({ tiles: symbolsOf(removed.current).join(' ') });
  const end = (): void => onEnd(`${removalNote()} ${tally.count > 0 ? CARDS_TEXT.summary(tally) : ''}`.trim());
  const next = (): void => {
    if (batch && batch.questions.length > 1)
      return setBatch({ ...batch, dueCount: batch.dueCount - 1, questions: batch.questions.slice(1) });
    if (isFetching.current) return;
    isFetching.current = true;
    void trainer('nextCards', inList, chosen)
      .then(
        (fetched) => (fetched.dueCount > 0 ? setBatch(fetched) : end()),
        (error: Error) => setProblem(error.message),
      )
      .finally(() => (isFetching.current = false));
  };
  useEffect(next, []);
  const passOver = (alphagram: string): void => {
    removed.current = alphagram;
    setProblem('');
    next();
  };
  const answer = async (alphagram: string, words: string[]): Promise<CardResult | null> => {
    const result = await trainer('answerCard', inList, alphagram, words);
    if (!result) {
      passOver(alphagram);
      return null;
    }
    removed.current = '';
    tally.count++;
    if (result.right) tally.right++;
    return result;
  };
  const remove = (alphagram: string): void =>
    void trainer('removeCards', inList, { words: [alphagram] }).then(
      () => passOver(alphagram),
      (error: Error) => setProblem(error.message),
    );
  const question = batch?.questions[0];
  return (
    <section
      class="card narrow sitting"
      onKeyDown={({ key, isComposing }) => key === 'Escape' && !isComposing && end()}
    >
      <header>
        <h1>{CARDS_TEXT.title}</h1>
        <span class="meaning">{batch && CARDS_TEXT.left({ count: batch.dueCount })}</span>
        <Button look="quiet" label={CARDS_TEXT.stop} onClick={end} />
      </header>
      <Banner text={problem} />
      {question && (
        <InEdition choice={inList.edition}>
          <Card
            question={question}
            onAnswer={(words) => answer(question.alphagram, words)}
            onNext={next}
            onRemove={() => remove(question.alphagram)}
          />
        </InEdition>
      )}
      <div class={removed.current ? '' : 'visually-hidden'}>
        <Status tone="plain">{removalNote()}</Status>
      </div>
    </section>
  );
}
