// Loads duplicate's screens and their styles, which a first visit does without.
import type { JSX } from 'preact';
import type * as Screens from '../screens/duplicate/screens';
import { Waiting } from '../parts/notices';
import { useAnswer } from '../parts/use-answer';
import { withStyles } from './lazy-script';

export function WithDuplicate({ draw }: { draw: (screens: typeof Screens) => JSX.Element }): JSX.Element {
  const { value, problem } = useAnswer(null, () => withStyles(import('../screens/duplicate/screens'), 'duplicate.css'));
  return value ? draw(value) : <Waiting problem={problem} />;
}
