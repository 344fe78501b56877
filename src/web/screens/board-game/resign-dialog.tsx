import { say } from '../../../messages/message';
import { MOVES } from '../../../messages/moves';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameView } from '../../../game/play/view';
import { Dialog } from '../../parts/dialog';
import { Field } from '../../parts/fields';

interface ResignProps {
  view: GameView;
  people: readonly number[];
  onResign: (player: number) => void;
  onClose: () => void;
}

export function ResignDialog({ view: { players, turn }, people, onResign, onClose }: ResignProps): JSX.Element {
  const [player, setPlayer] = useState(people.includes(turn) ? turn : people[0]);
  const resign = (): void => {
    onResign(player);
    onClose();
  };
  return (
    <Dialog title="Give up this game?" onClose={onClose}>
      {people.length > 1 && (
        <Field label="Who gives up">
          {(id) => (
            <select id={id} value={player} onChange={(event) => setPlayer(Number(event.currentTarget.value))}>
              {people.map((seat) => (
                <option value={seat} key={seat}>
                  {players[seat].name}
                </option>
              ))}
            </select>
          )}
        </Field>
      )}
      {players.length > 2 && <p>{say(MOVES.endsForEveryone)}</p>}
      <div class="buttons">
        <button onClick={onClose}>Cancel</button>
        <button class="primary" onClick={resign}>
          Give up
        </button>
      </div>
    </Dialog>
  );
}
