// Loads a duplicate room's screens and their styles, which a first visit does without.
import type { JSX } from 'preact';
import { Waiting } from '../parts/notices';
import { useAnswer } from '../parts/use-answer';
import { withStyles } from './lazy-script';

const load = (): Promise<typeof import('../screens/duplicate/room/screens')> =>
  withStyles(import('../screens/duplicate/room/screens'), 'duplicate.css');

export function WithRoomScreens({
  draw,
}: {
  draw: (screens: Awaited<ReturnType<typeof load>>) => JSX.Element;
}): JSX.Element {
  const { value: screens, problem } = useAnswer(null, load);
  return screens ? draw(screens) : <Waiting problem={problem} />;
}
