import { useEffect, useRef, useState } from 'preact/hooks';

export interface Answer<Value> {
  /** The latest answer, which is to an earlier question unless `isCurrent`. */
  value: Value | null;
  problem: Error | null;
  isCurrent: boolean;
  retry: () => void;
}

/** Asks again whenever the question changes. Questions go one at a time, so fast typing builds up no queue. */
export function useAnswer<Question, Value>(
  question: Question,
  ask: (question: Question) => Promise<Value>,
): Answer<Value> {
  const [tries, setTries] = useState(0);
  const key = JSON.stringify([question, tries]);
  const [answer, setAnswer] = useState({ key: '', value: null as Value | null, problem: null as Error | null });
  const isAsking = useRef(false);
  useEffect(() => {
    if (isAsking.current || answer.key === key) return;
    isAsking.current = true;
    const settle = (value: Value | null, problem: Error | null): void => {
      isAsking.current = false;
      setAnswer({ key, value, problem });
    };
    ask(question).then(
      (value) => settle(value, null),
      (error: Error) => settle(null, error),
    );
  }, [key, answer]);
  return { ...answer, isCurrent: answer.key === key, retry: () => setTries(tries + 1) };
}
