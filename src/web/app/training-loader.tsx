// Loads the training screens and their styles, which a first visit does without.
import type { JSX } from 'preact';
import { SESSION } from '../../messages/session';
import { ScrabbleError } from '../../support/errors';
import { Waiting } from '../parts/notices';
import { useAnswer } from '../parts/use-answer';
import { inVersionFolder } from './version-folder';

export const TRAINING_ROUTES = ['progress', 'puzzle', 'cards'];

let styles: Promise<unknown> | undefined;

function loadStyles(): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const link = { rel: 'stylesheet', href: inVersionFolder('training.css'), onload, onerror };
    document.head.append(Object.assign(document.createElement('link'), link));
  });
}

async function loadScreens(): Promise<Record<string, (route: string[]) => JSX.Element>> {
  try {
    const [{ TRAINING_SCREENS }] = await Promise.all([
      import('../screens/training/screens'),
      (styles ??= loadStyles()),
    ]);
    return TRAINING_SCREENS;
  } catch {
    throw new ScrabbleError('NOT_LOADED', SESSION.notStarted);
  }
}

export function TrainingScreen({ route: [name, ...rest] }: { route: string[] }): JSX.Element {
  const { value: screens, problem } = useAnswer(null, loadScreens);
  return screens ? screens[name](rest) : <Waiting problem={problem} />;
}
