import type { JSX } from 'preact';
import type { ScoresView } from '../engine/scorekeeper';
import { Dialog } from '../parts/dialog';
import { useEdition } from '../parts/edition';
import { Field, TILE_TEXT } from '../parts/fields';

interface Props<Answer> {
  view: ScoresView;
  onAnswer: (answer: Answer) => void;
  onClose: () => void;
}

export function CountDialog({ onAnswer, onClose }: Omit<Props<number>, 'view'>): JSX.Element {
  return (
    <Dialog title="How many tiles were exchanged?" onClose={onClose}>
      <div class="buttons counts">
        {Array.from({ length: useEdition().rackSize }, (_, index) => (
          <button key={index} onClick={() => onAnswer(index + 1)}>
            {index + 1}
          </button>
        ))}
      </div>
      <div class="buttons">
        <button onClick={onClose}>Cancel</button>
      </div>
    </Dialog>
  );
}

/** The answer is whether the play comes off, or undefined to let the list decide. */
export function ChallengeDialog({ view, onAnswer, onClose }: Props<boolean | undefined>): JSX.Element {
  return (
    <Dialog title="Challenge the last play" onClose={onClose}>
      {view.list !== null && (
        <button class="primary" onClick={() => onAnswer(undefined)}>
          Let the word list decide
        </button>
      )}
      <p>{view.list !== null ? 'Or look it up in your own dictionary:' : 'Look it up in your dictionary:'}</p>
      <div class="buttons turns">
        <button onClick={() => onAnswer(true)}>It comes off</button>
        <button onClick={() => onAnswer(false)}>It stands</button>
      </div>
      <div class="buttons">
        <button onClick={onClose}>Cancel</button>
      </div>
    </Dialog>
  );
}

export function FinishDialog({ view, problem, onAnswer, onClose }: Props<string[]> & { problem: string }): JSX.Element {
  const submit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    onAnswer(new FormData(event.currentTarget).getAll('tiles').map((tiles) => String(tiles).replace(/[\s,]/g, '')));
  };
  const left = Object.entries(view.unseen).flatMap(([tile, count]) => new Array<string>(count).fill(tile));
  return (
    <Dialog title="Count the leftover tiles" onClose={onClose}>
      <form class="leftovers" onSubmit={submit}>
        <p>Leave empty whoever went out.{view.bagSize === 0 && ` Not on the board: ${left.join(' ')}`}</p>
        {view.players.map(({ name }, seat) => (
          <Field label={`${name}'s tiles`} key={seat}>
            {(id) => <input id={id} name="tiles" {...TILE_TEXT} maxLength={40} />}
          </Field>
        ))}
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <div class="buttons">
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button class="primary">End the game</button>
        </div>
      </form>
    </Dialog>
  );
}
