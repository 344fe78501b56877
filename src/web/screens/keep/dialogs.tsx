import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withoutBrackets } from '../../../editions/alphabet';
import { COMMON_TEXT } from '../../../messages/page/common';
import { KEEP_TEXT, PENALTY_OPTIONS } from '../../../messages/page/keep';
import { describeEvent } from '../../../records/describe';
import type { ScoresAction, ScoresView } from '../../../session/kinds/scores';
import { engine } from '../../client/engine';
import { Button } from '../../parts/buttons';
import { Confirm, Dialog } from '../../parts/dialog';
import { useEdition } from '../../parts/edition';
import { Choice, Input, PlayerChoice, TILE_TEXT } from '../../parts/fields';
import { Banner } from '../../parts/notices';

interface KeepDialogProps {
  save: string;
  view: ScoresView;
  /** Why the last answer was refused. */
  problem: string;
  act: (action: ScoresAction) => void;
  onClose: () => void;
}

export function CountDialog({
  onAnswer,
  onClose,
}: {
  onAnswer: (count: number) => void;
  onClose: () => void;
}): JSX.Element {
  return (
    <Dialog title={KEEP_TEXT.howManyExchanged} onClose={onClose}>
      <div class="buttons counts">
        {Array.from({ length: useEdition().rackSize }, (_, index) => (
          <button key={index} onClick={() => onAnswer(index + 1)}>
            {index + 1}
          </button>
        ))}
      </div>
      <div class="buttons">
        <button onClick={onClose}>{COMMON_TEXT.cancel}</button>
      </div>
    </Dialog>
  );
}

/** Challenges the play at the index `earlier`, or else the last play. */
export function ChallengeDialog({
  view,
  problem,
  act,
  onClose,
  earlier,
}: KeepDialogProps & { earlier?: number }): JSX.Element {
  const { events, players, entered, turn, list } = view;
  const event = earlier ?? events.findLastIndex(({ type }) => type === 'play');
  const play = events[event];
  const formed = [...new Set('words' in play ? play.words.map(({ word }) => word) : [])];
  const challenger = entered[event]?.challenger;
  const toMove = earlier === undefined && turn !== play.player ? turn : (play.player + 1) % players.length;
  const [player, setPlayer] = useState(challenger ?? toMove);
  const [words, setWords] = useState(formed);
  const title = KEEP_TEXT.challengePlay({ name: players[play.player].name, play: describeEvent(play) });
  const others = [...players.keys()].filter((seat) => seat !== play.player);
  const toggle = (word: string): void =>
    setWords(words.includes(word) ? words.filter((other) => other !== word) : [...words, word]);
  const ruling = (upheld?: boolean): JSX.ButtonHTMLAttributes => ({
    disabled: words.length === 0,
    onClick: () =>
      act({ challenge: { event: earlier, player, upheld, words: words.length < formed.length ? words : undefined } }),
  });
  return (
    <Dialog title={title} onClose={onClose}>
      {players.length > 2 && (
        <PlayerChoice
          label={KEEP_TEXT.whoChallenges}
          players={players}
          value={player}
          onChoose={setPlayer}
          seats={others}
        />
      )}
      {formed.length > 1 && (
        <div class="challenged" role="group" aria-label={KEEP_TEXT.wordsChallenged}>
          {formed.map((word) => (
            <label key={word}>
              <input type="checkbox" checked={words.includes(word)} onChange={() => toggle(word)} />
              {withoutBrackets(word)}
            </label>
          ))}
        </div>
      )}
      {list !== null && <Button look="primary" label={KEEP_TEXT.listDecides} {...ruling()} />}
      <p>{list !== null ? KEEP_TEXT.orLookItUp : KEEP_TEXT.lookItUp}</p>
      <div class="buttons turns">
        <button {...ruling(true)}>{KEEP_TEXT.itComesOff}</button>
        <button {...ruling(false)}>{KEEP_TEXT.itStands}</button>
      </div>
      <Banner look="problem" text={problem} />
      <div class="buttons">
        {challenger !== undefined && (
          <button onClick={() => act({ removeChallenge: event })}>{KEEP_TEXT.removeChallenge}</button>
        )}
        <button onClick={onClose}>{COMMON_TEXT.cancel}</button>
      </div>
    </Dialog>
  );
}

export function PenaltyDialog({ view, problem, act, onClose }: KeepDialogProps): JSX.Element {
  const [player, setPlayer] = useState(view.events.at(-1)?.player ?? 0);
  const submit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    act({ player, penalty: Number(form.get('points')), overdraw: form.get('cause') === 'overdraw' });
  };
  return (
    <Dialog title={KEEP_TEXT.enterPenalty} onClose={onClose}>
      <form class="dialog-form" onSubmit={submit}>
        <PlayerChoice label={KEEP_TEXT.whoLosesPoints} players={view.players} value={player} onChoose={setPlayer} />
        <Choice label={KEEP_TEXT.penaltyCause} name="cause" options={PENALTY_OPTIONS} />
        <Input label={KEEP_TEXT.points} name="points" type="number" required defaultValue={10} min={1} max={1000} />
        <Banner look="problem" text={problem} />
        <div class="buttons">
          <button type="button" onClick={onClose}>
            {COMMON_TEXT.cancel}
          </button>
          <button class="primary">{KEEP_TEXT.takePoints}</button>
        </div>
      </form>
    </Dialog>
  );
}

/** `event` is the index of a penalty, or of any of the finish's events. */
export function RemoveDialog({ view, act, onClose, event }: KeepDialogProps & { event: number }): JSX.Element {
  const { type, player } = view.events[event];
  const question =
    type === 'settle' ? KEEP_TEXT.removeFinish : KEEP_TEXT.removePenalty({ name: view.players[player].name });
  return (
    <Confirm question={question} yes={COMMON_TEXT.remove} onYes={() => act({ remove: event })} onClose={onClose}>
      {KEEP_TEXT.aboutRemoving}
    </Confirm>
  );
}

export function FinishDialog({ save, view, problem, act, onClose }: KeepDialogProps): JSX.Element {
  const [leftovers, setLeftovers] = useState(view.players.map(() => ''));
  /** Leftovers that do not match the unseen tiles, and why. The players can still insist on them. */
  const [doubted, setDoubted] = useState({ leftovers, reason: '' });
  const doubt = doubted.leftovers === leftovers ? doubted.reason : '';
  const isUncounted = leftovers.join('').trim() === '';
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    // If the worker fails here, `act` fails too, and shows why.
    const reason = await engine('doubtLeftovers', save, leftovers).catch(() => '');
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
    <Dialog title={KEEP_TEXT.countLeftoverTiles} onClose={onClose}>
      <form class="dialog-form" onSubmit={submit}>
        <p>
          {KEEP_TEXT.aboutLeftovers}
          {view.bagSize === 0 && ` ${KEEP_TEXT.notOnBoard({ tiles: left })}`}
        </p>
        {view.players.map(({ name }, seat) => (
          <Input
            label={KEEP_TEXT.tilesOf({ name })}
            key={seat}
            {...TILE_TEXT}
            maxLength={40}
            enterkeyhint={seat < leftovers.length - 1 ? 'next' : 'done'}
            value={leftovers[seat]}
            onInput={({ currentTarget }) => setLeftovers(leftovers.with(seat, currentTarget.value))}
            onKeyDown={(event) => onKeyDown(event, seat)}
          />
        ))}
        <Banner look="problem" text={doubt || (doubted.leftovers === leftovers ? problem : '')} />
        <div class="buttons">
          {doubt && (
            <button type="button" onClick={() => act({ leftovers, insist: true })}>
              {KEEP_TEXT.countThemAnyway}
            </button>
          )}
          <button type="button" onClick={onClose}>
            {COMMON_TEXT.cancel}
          </button>
          <button class="primary">{isUncounted ? KEEP_TEXT.endWithoutCounting : KEEP_TEXT.endGame}</button>
        </div>
      </form>
    </Dialog>
  );
}
