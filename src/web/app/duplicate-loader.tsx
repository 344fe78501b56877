// Loads the screens for duplicate on this device, which a first visit does without.
import type { JSX } from 'preact';
import { Waiting } from '../parts/notices';
import { useAnswer } from '../parts/use-answer';
import { withStyles } from './lazy-script';

export function DuplicateScreen({ route }: { route: string[] }): JSX.Element {
  const { value, problem } = useAnswer(null, () => withStyles(import('../screens/duplicate/screens'), 'duplicate.css'));
  return value ? value.screenFor(route) : <Waiting problem={problem} />;
}
