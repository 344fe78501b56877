import type { JSX } from 'preact';
import { PARTS_OF_SPEECH } from '../../messages/page/words';
import { currentWording } from '../app/language/wording';

const PART = /^(.*?)\((noun|verb|adjective|adverb)\)(.*)$/s;

/** An English meaning, with its part of speech in the page's language. */
export function MeaningText({ meaning }: { meaning: string }): JSX.Element {
  const [, before, part, after] = PART.exec(meaning) ?? [];
  if (!part) return <>{meaning}</>;
  return (
    <>
      {before}(<span lang={currentWording().language}>{PARTS_OF_SPEECH[part as keyof typeof PARTS_OF_SPEECH]}</span>)
      {after}
    </>
  );
}
