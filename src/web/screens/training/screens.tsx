// The training screens. They are a script of their own, which the page loads when one is first opened.
import type { JSX } from 'preact';
import { CardsScreen } from './cards/cards-screen';
import { ProgressScreen } from './progress/progress-screen';
import { PuzzleScreen } from './puzzle/puzzle-screen';

/** By the first part of the route. Each gets the rest of it. */
export const TRAINING_SCREENS: Record<string, (route: string[]) => JSX.Element> = {
  progress: () => <ProgressScreen />,

  puzzle: (route) => <PuzzleScreen route={route} />,

  cards: (route) => <CardsScreen route={route} />,
};
