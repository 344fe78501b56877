// The finder's Position tab: scores, blanks, edition and word list, and importing and sharing the position.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { COMMON_TEXT } from '../../../messages/page/common';
import { FINDER_TEXT, PREMIUM_EDITOR } from '../../../messages/page/finder';
import { engine } from '../../client/engine';
import { sharedLink } from '../../client/remote/requests';
import { Button } from '../../parts/buttons';
import { CopyField } from '../../parts/copy-field';
import { editionLabel, EditionSelect } from '../../parts/edition-choice';
import { Choice, Field, Input, openAs, PLAIN_TEXT } from '../../parts/fields';
import { Banner } from '../../parts/notices';
import { PictureButton } from '../../parts/picture-button';
import { ListChoice } from '../lists/list-choice';
import { PremiumsNote } from './notes';
import { blanksOf, pasted, withBlanks, withEditionNamed, withScore, withSidesSwapped } from './position';
import { hasOwnPremiums, usualEditionOf } from './premiums';
import type { PositionHistory } from './use-position';

const LARGEST_SCORE = 99_999;

interface ScoreInputProps {
  label: string;
  score: number;
  onChange: (input: HTMLInputElement) => void;
}

/** It holds the typed text itself, so that a redraw for new search results does not reset it. */
function ScoreInput({ label, score, onChange }: ScoreInputProps): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <Input
      label={label}
      type="number"
      value={typed ?? score}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onChange={(event) => onChange(event.currentTarget)}
      onBlur={() => setTyped(null)}
    />
  );
}

export function PositionPanel({
  open,
  onEditPremiums,
}: {
  open: PositionHistory;
  onEditPremiums: () => void;
}): JSX.Element {
  const { position, cgp, edit, list, setAside } = open;
  const { edition, scores } = position;
  const [problem, setProblem] = useState('');
  const fail = (error: Error): void => setProblem(error.message);
  const load = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    try {
      edit(pasted(position, String(new FormData(event.currentTarget).get('text'))));
      setProblem('');
      event.currentTarget.reset();
      scrollTo(0, 0);
    } catch (error) {
      fail(error as Error);
    }
  };
  const labelOf = (seat: number): string => {
    if (seat === 0) return FINDER_TEXT.yourScore;
    return scores.length > 2 ? FINDER_TEXT.numberedOpponentScore({ seat }) : FINDER_TEXT.opponentScore;
  };
  const setScore = (seat: number, { valueAsNumber }: HTMLInputElement): void =>
    edit(withScore(position, seat, Math.max(-LARGEST_SCORE, Math.min(LARGEST_SCORE, Math.trunc(valueAsNumber) || 0))));
  const blankCounts = Array.from({ length: edition.blanks + 1 }, (_, count) => String(count));
  return (
    <>
      <div class="pair">
        {scores.map((score, seat) => (
          <ScoreInput label={labelOf(seat)} score={score} onChange={(input) => setScore(seat, input)} key={seat} />
        ))}
      </div>
      <EditionSelect edition={usualEditionOf(position)} onChoose={open.chooseEdition} />
      {setAside && (
        <p class="meaning" role="status">
          {FINDER_TEXT.setAside({ edition: editionLabel(usualEditionOf(setAside).name) })}
        </p>
      )}
      <PremiumsNote text={hasOwnPremiums(position) && PREMIUM_EDITOR.areOwn} onEdit={onEditPremiums} />
      {edition.blanks > 0 && (
        <Choice
          label={FINDER_TEXT.blanksInSet}
          options={new Map(blankCounts.map((count) => [count, count]))}
          value={String(blanksOf(position))}
          onChoose={(count) => edit(withBlanks(position, Number(count)))}
        />
      )}
      <ListChoice edition={edition} list={list} onChoose={open.chooseList} />
      <form class="field-and-button" onSubmit={load}>
        <Field label={FINDER_TEXT.paste}>
          {(id) => <textarea id={id} name="text" rows={1} required {...PLAIN_TEXT} />}
        </Field>
        <button>{FINDER_TEXT.load}</button>
      </form>
      <Banner text={problem} />
      <CopyField
        label={FINDER_TEXT.thisPositionAddress}
        text={sharedLink('find', open.address)}
        button={COMMON_TEXT.copyLink}
      />
      <CopyField label={FINDER_TEXT.asCgpLine} text={withEditionNamed(cgp)} button={FINDER_TEXT.copyLine} />
      <div class="links">
        <Button look="quiet" label={FINDER_TEXT.swapSides} onClick={() => edit(withSidesSwapped(position))} />
        <Button
          look="quiet"
          label={FINDER_TEXT.playOn}
          onClick={() => engine('gameFrom', cgp, list).then(openAs('game'), fail)}
        />
        <PictureButton grid={position.grid} />
      </div>
    </>
  );
}
