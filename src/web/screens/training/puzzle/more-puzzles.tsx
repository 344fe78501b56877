// The links to other puzzles, and the choices for fresh ones, which the browser remembers.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Edition } from '../../../../editions/edition';
import { PUZZLE_TEXT } from '../../../../messages/page/puzzle';
import type { PuzzleKind } from '../../../../training/puzzles/puzzle';
import { preferredEdition } from '../../../app/language/preferred-edition';
import { linkTo, reopenScreen } from '../../../app/routes';
import { attempt, recall, remember } from '../../../client/local/storage';
import { Button, LinkButton } from '../../../parts/buttons';
import { EditionSelect } from '../../../parts/edition-choice';
import { readEdition, writeEdition } from '../../../parts/edition-text';
import { Choice } from '../../../parts/fields';
import { useList } from '../../lists/known-lists';
import { ListChoice } from '../../lists/list-choice';

interface Choices {
  edition: Edition;
  kind?: PuzzleKind;
  easy: boolean;
}

const kindNames = (): Record<PuzzleKind | '', string> => ({
  '': PUZZLE_TEXT.anyKind,
  bingo: PUZZLE_TEXT.bingo,
  'best-play': PUZZLE_TEXT.bestPlay,
  endgame: PUZZLE_TEXT.endgame,
});

export function recallChoices(): Choices {
  const kind = recall('localStorage', 'puzzle-kind');
  return {
    edition: attempt(() => readEdition(recall('localStorage', 'puzzle-edition') ?? '')) ?? preferredEdition(),
    kind: kind && Object.hasOwn(kindNames(), kind) ? (kind as PuzzleKind) : undefined,
    easy: recall('localStorage', 'puzzle-easy') === 'true',
  };
}

/** Opens a puzzle even if the address is already its own, as it is after one that could not be made. */
export function openPuzzle(which: string): void {
  const link = linkTo('puzzle', which);
  if (location.hash === link) reopenScreen();
  else location.hash = link;
}

export function MorePuzzles({ isOpen = false }: { isOpen?: boolean }): JSX.Element {
  const [, redraw] = useState({});
  const choices = recallChoices();
  const { edition, kind, easy } = choices;
  const [list, chooseList] = useList(edition);
  const choose = (changes: Partial<Choices>): void => {
    const next = { ...choices, ...changes };
    redraw(next);
    if (changes.edition) remember('localStorage', 'puzzle-edition', writeEdition(next.edition));
    remember('localStorage', 'puzzle-kind', next.kind ?? '');
    remember('localStorage', 'puzzle-easy', String(next.easy));
  };
  return (
    <section class="card more-puzzles" aria-label={PUZZLE_TEXT.morePuzzles}>
      <div class="buttons">
        <Button label={PUZZLE_TEXT.newPuzzle} onClick={() => openPuzzle('new')} />
        <Button label={PUZZLE_TEXT.daily} onClick={() => openPuzzle('daily')} />
        <LinkButton label={PUZZLE_TEXT.mine} href={linkTo('puzzle', 'mine')} />
      </div>
      <details open={isOpen}>
        <summary>{PUZZLE_TEXT.choices}</summary>
        <div class="stack">
          <Choice
            label={PUZZLE_TEXT.kind}
            options={kindNames()}
            value={kind ?? ''}
            onChoose={(chosen) => choose({ kind: (chosen as PuzzleKind | '') || undefined })}
          />
          <label class="check">
            <input type="checkbox" checked={easy} onChange={() => choose({ easy: !easy })} /> {PUZZLE_TEXT.easy}
          </label>
          <EditionSelect edition={edition} onChoose={(chosen) => choose({ edition: chosen })} />
          <ListChoice edition={edition} list={list} onChoose={chooseList} />
        </div>
      </details>
    </section>
  );
}
