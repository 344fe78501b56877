// #/puzzle is the day's puzzle, /new a fresh one, /mine those from the person's games, and /at/… one that was shared.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { hasBuiltInList } from '../../../../editions/named';
import { PUZZLE_TEXT } from '../../../../messages/page/puzzle';
import { replaceRoute } from '../../../app/routes';
import { trainer } from '../../../client/engine';
import { Waiting } from '../../../parts/notices';
import { useAnswer } from '../../../parts/use-answer';
import type { PosedPuzzle } from '../../../worker/training/puzzles';
import { chosenList } from '../../lists/known-lists';
import { routeOf, sharedIn } from './address';
import { MorePuzzles, openPuzzle, recallChoices } from './more-puzzles';
import { MyPuzzles } from './my-puzzles';
import { PuzzleTable } from './puzzle-table';

async function puzzleFor([which, ...rest]: string[]): Promise<PosedPuzzle> {
  if (which === 'at') return trainer('openSharedPuzzle', ...sharedIn(rest));
  const { edition, kind, easy } = recallChoices();
  const inList = { edition: edition.choice, list: chosenList(edition) };
  if (which === 'new') return trainer('freshPuzzle', inList, { kind, easy });
  // Only the built-in list makes it the same for everyone.
  return trainer('dailyPuzzle', hasBuiltInList(edition.language) ? { ...inList, list: '' } : inList, new Date());
}

function OnePuzzle({ route }: { route: string[] }): JSX.Element {
  const { value, problem } = useAnswer(route, puzzleFor);
  const [which] = route;
  // A reload then comes back to the same puzzle.
  useEffect(() => void (value && which === 'new' && replaceRoute(...routeOf(value))), [value]);
  if (value) {
    const title = which === 'new' || which === 'at' ? PUZZLE_TEXT.puzzle : PUZZLE_TEXT.daily;
    return <PuzzleTable first={value} title={title} onNext={() => openPuzzle('new')} />;
  }
  return (
    <>
      <Waiting problem={problem} note={PUZZLE_TEXT.making} />
      {problem && (
        <div class="no-puzzle">
          <MorePuzzles isOpen />
        </div>
      )}
    </>
  );
}

export function PuzzleScreen({ route }: { route: string[] }): JSX.Element {
  return route[0] === 'mine' ? <MyPuzzles /> : <OnePuzzle route={route} />;
}
