// All that a position has besides its tiles, and ways to bring one in and to take it elsewhere.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { engine } from '../../client/engine';
import type { ListId } from '../../worker/lists';
import { ListChoice } from '../lists/list-choice';
import { sharedLink } from '../../client/remote/requests';
import { CopyField } from '../../parts/copy-field';
import { EditionSelect } from '../../parts/edition-choice';
import { Field, openAs, PLAIN_TEXT } from '../../parts/fields';
import { Banner, withoutFlags } from '../../parts/notices';
import { PictureButton } from '../../parts/picture-button';
import { addressOf, inEdition, pasted, turnedRound, withEditionNamed } from './puzzle';
import type { OpenPuzzle } from './use-puzzle';

const LARGEST_SCORE = 99_999;

interface PositionProps extends OpenPuzzle {
  list: ListId;
  chooseList: (list: ListId) => void;
}

/** What is being typed outlasts the drawing of a search's results. */
function ScoreInput({
  id,
  score,
  onChange,
}: {
  id: string;
  score: number;
  onChange: (input: HTMLInputElement) => void;
}): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      id={id}
      type="number"
      value={typed ?? score}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onChange={(event) => onChange(event.currentTarget)}
      onBlur={() => setTyped(null)}
    />
  );
}

export function PositionPanel({ puzzle, cgp, edit, list, chooseList }: PositionProps): JSX.Element {
  const { edition, scores } = puzzle;
  const [problem, setProblem] = useState('');
  const fail = (error: Error): void => setProblem(withoutFlags(error.message));
  const load = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    try {
      edit(pasted(puzzle, String(new FormData(event.currentTarget).get('text'))));
      setProblem('');
      event.currentTarget.reset();
      scrollTo(0, 0);
    } catch (error) {
      fail(error as Error);
    }
  };
  const setScore = (seat: number, { valueAsNumber }: HTMLInputElement): void =>
    edit({
      ...puzzle,
      scores: scores.with(seat, Math.max(-LARGEST_SCORE, Math.min(LARGEST_SCORE, Math.trunc(valueAsNumber) || 0))),
    });
  return (
    <>
      <div class="pair">
        {scores.map((score, seat) => (
          <Field
            label={seat === 0 ? 'Your score' : `Opponent${scores.length > 2 ? ` ${seat}` : ''}'s score`}
            key={seat}
          >
            {(id) => <ScoreInput id={id} score={score} onChange={(input) => setScore(seat, input)} />}
          </Field>
        ))}
      </div>
      <EditionSelect edition={edition} onChoose={(chosen) => edit(inEdition(puzzle, chosen))} />
      <ListChoice edition={edition} list={list} onChoose={chooseList} />
      <form class="field-and-button" onSubmit={load}>
        <Field label="Paste a CGP line or a board">
          {(id) => <textarea id={id} name="text" rows={1} required {...PLAIN_TEXT} />}
        </Field>
        <button>Load</button>
      </form>
      <Banner text={problem} />
      <CopyField label="This position's address" text={sharedLink('find', addressOf(cgp))} button="Copy link" />
      <CopyField label="As a CGP line" text={withEditionNamed(cgp)} button="Copy line" />
      <div class="links">
        <button class="quiet" onClick={() => edit(turnedRound(puzzle))}>
          Swap sides
        </button>
        <button class="quiet" onClick={() => engine('gameFrom', cgp, list).then(openAs('game'), fail)}>
          Play on against the computer
        </button>
        <PictureButton grid={puzzle.grid} />
      </div>
    </>
  );
}
