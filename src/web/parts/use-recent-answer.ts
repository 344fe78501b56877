import { useEffect, useState } from 'preact/hooks';
import { useAnswer, type Answer } from './use-answer';

/** An earlier answer stays for this long, so that a list does not flicker at each keystroke. */
const GRACE_MS = 300;

/** Like `useAnswer`, but an earlier answer goes once the next is slow to come, and at once if `scope` has changed. */
export function useRecentAnswer<Question, Value>(
  scope: unknown,
  question: Question,
  ask: (question: Question) => Promise<Value>,
): Answer<Value> {
  const scopeKey = JSON.stringify(scope);
  const answer = useAnswer([scopeKey, question], async () => ({ scopeKey, value: await ask(question) }));
  const { value: last, problem, isCurrent } = answer;
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    if (isCurrent) return setSlow(false);
    const timer = setTimeout(setSlow, GRACE_MS, true);
    return () => clearTimeout(timer);
  }, [isCurrent]);
  const isRecent = last?.scopeKey === scopeKey && (isCurrent || !isSlow);
  return { ...answer, value: isRecent ? last.value : null, problem: isCurrent ? problem : null };
}
