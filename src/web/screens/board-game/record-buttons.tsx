import type { JSX } from 'preact';
import { lastPlayIn } from '../../../game/events';
import type { GameView } from '../../../game/play/view';
import { COMMON_TEXT } from '../../../messages/page/common';
import { GAME_TEXT } from '../../../messages/page/game';
import { engine } from '../../client/engine';
import { Button } from '../../parts/buttons';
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
      <Button look="quiet" label={COMMON_TEXT.downloadGcg} onClick={() => downloadRecord()} />
      {view.result?.reason === 'went-out' && view.rules.goingOut !== 'double' && (
        <Button
          look="quiet"
          label={GAME_TEXT.gcgForMagpie}
          title={GAME_TEXT.aboutMagpie}
          onClick={() => downloadRecord('double')}
        />
      )}
      <PictureButton grid={view.grid} lastPlay={lastPlayIn(view.moves)} />
    </>
  );
}
