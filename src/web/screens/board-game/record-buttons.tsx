import type { JSX } from 'preact';
import { lastPlayIn } from '../../../game/events';
import type { GameView } from '../../../game/play/view';
import { engine } from '../../client/engine';
import { download } from '../../parts/download';
import { PictureButton } from '../../parts/picture-button';

interface RecordProps {
  id: string;
  view: GameView;
  getSave: () => string | Promise<string>;
  onProblem: (problem: string) => void;
}

export function RecordButtons({ id, view, getSave, onProblem }: RecordProps): JSX.Element {
  const downloadRecord = async (goingOut?: 'double'): Promise<void> => {
    try {
      download(`game-${id}.gcg`, await engine('exportGame', await getSave(), { goingOut }));
    } catch (error) {
      onProblem((error as Error).message);
    }
  };
  return (
    <>
      <button class="quiet" onClick={() => downloadRecord()}>
        Download GCG
      </button>
      {view.result?.reason === 'went-out' && view.rules.goingOut !== 'double' && (
        <button class="quiet" title="With the leftover tiles doubled" onClick={() => downloadRecord('double')}>
          GCG for MAGPIE
        </button>
      )}
      <PictureButton grid={view.grid} lastPlay={lastPlayIn(view.moves)} />
    </>
  );
}
