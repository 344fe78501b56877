import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withoutBrackets } from '../../../editions/alphabet';
import { describeEvent } from '../../../records/describe';
import { engine } from '../../client/engine';
import type { ScoresAction, ScoresView } from '../../worker/scorekeeper';
import { Confirm, Dialog } from '../../parts/dialog';
import { useEdition } from '../../parts/edition';
import { Amount, Choice, Field, TILE_TEXT } from '../../parts/fields';
import { PlayerChoice } from './player-choice';

interface Props {
  view: ScoresView;
  /** Why the last answer was refused. */
  problem: string;
  act: (action: ScoresAction) => void;
  onClose: () => void;
}

function Problem({ text }: { text: string }): JSX.Element | null {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
}

export function CountDialog({
  onAnswer,
  onClose,
}: {
  onAnswer: (count: number) => void;
  onClose: () => void;
}): JSX.Element {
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

/** Challenges the play at the index `earlier`, or else the last play. */
export function ChallengeDialog({ view, problem, act, onClose, earlier }: Props & { earlier?: number }): JSX.Element {
  const { events, players, entered, turn, list } = view;
  const event = earlier ?? events.findLastIndex(({ type }) => type === 'play');
  const play = events[event];
  const formed = [...new Set('words' in play ? play.words.map(({ word }) => word) : [])];
  const challenger = entered[event]?.challenger;
  const toMove = earlier === undefined && turn !== play.player ? turn : (play.player + 1) % players.length;
  const [player, setPlayer] = useState(challenger ?? toMove);
  const [words, setWords] = useState(formed);
  const toggle = (word: string): void =>
    setWords(words.includes(word) ? words.filter((other) => other !== word) : [...words, word]);
  const ruling = (upheld?: boolean): JSX.ButtonHTMLAttributes => ({
    disabled: words.length === 0,
    onClick: () =>
      act({ challenge: { event: earlier, player, upheld, words: words.length < formed.length ? words : undefined } }),
  });
  return (
    <Dialog title={`Challenge ${players[play.player].name}'s ${describeEvent(play)}`} onClose={onClose}>
      {players.length > 2 && (
        <PlayerChoice
          label="Who challenges"
          players={players}
          value={player}
          onChange={setPlayer}
          except={play.player}
        />
      )}
      {formed.length > 1 && (
        <div class="challenged" role="group" aria-label="The words challenged">
          {formed.map((word) => (
            <label key={word}>
              <input type="checkbox" checked={words.includes(word)} onChange={() => toggle(word)} />
              {withoutBrackets(word)}
            </label>
          ))}
        </div>
      )}
      {list !== null && (
        <button class="primary" {...ruling()}>
          Let the word list decide
        </button>
      )}
      <p>{list !== null ? 'Or look it up in your own dictionary:' : 'Look it up in your dictionary:'}</p>
      <div class="buttons turns">
        <button {...ruling(true)}>It comes off</button>
        <button {...ruling(false)}>It stands</button>
      </div>
      <Problem text={problem} />
      <div class="buttons">
        {challenger !== undefined && (
          <button onClick={() => act({ removeChallenge: event })}>Remove the challenge</button>
        )}
        <button onClick={onClose}>Cancel</button>
      </div>
    </Dialog>
  );
}

export function PenaltyDialog({ view, problem, act, onClose }: Props): JSX.Element {
  const [player, setPlayer] = useState(view.events.at(-1)?.player ?? 0);
  const submit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    act({ player, penalty: Number(form.get('points')), overdraw: form.get('cause') === 'overdraw' });
  };
  return (
    <Dialog title="Enter a penalty" onClose={onClose}>
      <form class="dialog-form" onSubmit={submit}>
        <PlayerChoice label="Who loses points" players={view.players} value={player} onChange={setPlayer} />
        <Choice label="For" name="cause" options={{ overtime: 'Overtime', overdraw: 'Drawing too many tiles' }} />
        <Amount label="Points" name="points" defaultValue={10} min={1} max={1000} />
        <Problem text={problem} />
        <div class="buttons">
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button class="primary">Take the points</button>
        </div>
      </form>
    </Dialog>
  );
}

/** For the index of a penalty, or of any of the finish's events. */
export function RemoveDialog({ view, act, onClose, event }: Props & { event: number }): JSX.Element {
  const { type, player } = view.events[event];
  const what = type === 'settle' ? 'the finish' : `${view.players[player].name}'s penalty`;
  return (
    <Confirm question={`Remove ${what}?`} yes="Remove" onYes={() => act({ remove: event })} onClose={onClose}>
      You can then enter it again.
    </Confirm>
  );
}

export function FinishDialog({ view, problem, act, onClose }: Props): JSX.Element {
  const [leftovers, setLeftovers] = useState(view.players.map(() => ''));
  /** Why some leftovers were refused, where the table can insist on them. */
  const [doubted, setDoubted] = useState({ leftovers, reason: '' });
  const doubt = doubted.leftovers === leftovers ? doubted.reason : '';
  const isUncounted = leftovers.join('').trim() === '';
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    // If the engine fails, it does so again below, where that is shown.
    const reason = await engine('doubtLeftovers', view.save, leftovers).catch(() => '');
    setDoubted({ leftovers, reason });
    if (!reason) act({ leftovers, insist: false });
  };
  // Enter goes on to the next box, and never ends a game with nothing typed.
  const onKeyDown = (event: JSX.TargetedKeyboardEvent<HTMLInputElement>, seat: number): void => {
    if (event.key !== 'Enter' || (seat === leftovers.length - 1 && !isUncounted)) return;
    event.preventDefault();
    event.currentTarget.form?.querySelectorAll('input')[seat + 1]?.focus();
  };
  const left = Object.entries(view.unseen).flatMap(([tile, count]) => new Array<string>(count).fill(tile));
  return (
    <Dialog title="Count the leftover tiles" onClose={onClose}>
      <form class="dialog-form" onSubmit={submit}>
        <p>Leave empty whoever went out.{view.bagSize === 0 && ` Not on the board: ${left.join(' ')}`}</p>
        {view.players.map(({ name }, seat) => (
          <Field label={`${name}'s tiles`} key={seat}>
            {(id) => (
              <input
                id={id}
                {...TILE_TEXT}
                maxLength={40}
                enterkeyhint={seat < leftovers.length - 1 ? 'next' : 'done'}
                value={leftovers[seat]}
                onInput={({ currentTarget }) => setLeftovers(leftovers.with(seat, currentTarget.value))}
                onKeyDown={(event) => onKeyDown(event, seat)}
              />
            )}
          </Field>
        ))}
        <Problem text={doubt || (doubted.leftovers === leftovers ? problem : '')} />
        <div class="buttons">
          {doubt && (
            <button type="button" onClick={() => act({ leftovers, insist: true })}>
              Count them anyway
            </button>
          )}
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button class="primary">{isUncounted ? 'End without counting' : 'End the game'}</button>
        </div>
      </form>
    </Dialog>
  );
}
