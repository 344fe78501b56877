// One puzzle: the board to lay a move on, the task, the hints and the answer.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { say } from '../../../../messages/message';
import { PUZZLE_TEXT } from '../../../../messages/page/puzzle';
import { EXAMPLE_START } from '../../../app/language/typed-move';
import { linkTo } from '../../../app/routes';
import { BoardView } from '../../../parts/board';
import { Button } from '../../../parts/buttons';
import { CopyField } from '../../../parts/copy-field';
import { InEdition } from '../../../parts/edition';
import { Input, PLAIN_TEXT } from '../../../parts/fields';
import { Meaning } from '../../../parts/notices';
import { TileRow } from '../../../parts/tile';
import type { PosedPuzzle } from '../../../worker/training/puzzles';
import { LayingBoard } from '../../analysis-board/laying-board';
import { routeOf } from './address';
import { MorePuzzles } from './more-puzzles';
import { useSolving, type Solving } from './use-solving';

/** In characters. It has room for the longest word of tiles such as [CH]. */
const LONGEST_MOVE = 100;

function PuzzleBoard({ solving }: { solving: Solving }): JSX.Element {
  const { posed, last, isOver, problem, setProblem, tryMove } = solving;
  if (last && isOver) return <BoardView grid={last.grid} lastPlay={'word' in last.move ? last.move : undefined} />;
  const ply = { position: { ...posed.position, move: last?.reply }, added: [], opponentHolds: '', shown: [] };
  // A puzzle has no candidates to show, and no side line.
  const ignore = (): void => {};
  return (
    <LayingBoard
      line={{ plies: [ply], problem, setProblem, add: tryMove, show: ignore, playOn: ignore, backTo: ignore }}
      ply={ply}
      wording={{ addMove: PUZZLE_TEXT.play, layFirst: PUZZLE_TEXT.layFirst }}
      rackLabel={PUZZLE_TEXT.yourRack}
      pointed={null}
      replies={[]}
    />
  );
}

function TypedMove({ tryMove }: Pick<Solving, 'tryMove'>): JSX.Element {
  const [move, setMove] = useState('');
  const submit = (event: Event): void => {
    event.preventDefault();
    void tryMove(move).then((isRight) => isRight && setMove(''));
  };
  return (
    <form class="field-and-button" onSubmit={submit}>
      <Input
        label={PUZZLE_TEXT.typedMove}
        placeholder={PUZZLE_TEXT.moveExample({ square: EXAMPLE_START })}
        maxLength={LONGEST_MOVE}
        {...PLAIN_TEXT}
        value={move}
        onInput={(event) => setMove(event.currentTarget.value)}
      />
      <Button label={PUZZLE_TEXT.tryTyped} />
    </form>
  );
}

interface PuzzleTableProps {
  first: PosedPuzzle;
  title: string;
  note?: string;
  onNext: () => void;
}

export function PuzzleTable({ first, title, note, onNext }: PuzzleTableProps): JSX.Element {
  const solving = useSolving(first);
  const { posed, last, isOver, hints, tryMove } = solving;
  const { scores, bagSize } = posed.position.view;
  const word = last && 'word' in last.move && last.move.word;
  const nextButton = useRef<HTMLButtonElement>(null);
  // The control that had the focus is gone.
  useLayoutEffect(() => void (isOver && nextButton.current?.focus()), [isOver]);
  return (
    <InEdition choice={first.position.edition}>
      <div class="table puzzle">
        <div class="play-area">
          <header>
            <h1>{title}</h1> <p>{say(first.task)}</p>
          </header>
          <PuzzleBoard solving={solving} />
        </div>
        <div class="side">
          <section class="card" aria-label={PUZZLE_TEXT.puzzle}>
            <div class="puzzle-news" aria-live="polite">
              {last && <p class="status good">{say(last.text)}</p>}
              {word && <Meaning key={word} word={word.toLowerCase()} prefix={`${word}: `} />}
              {hints.length > 0 && <p>{hints.join(' ')}</p>}
            </div>
            {!isOver && posed.otherRack.length > 0 && (
              <div class="other-rack">
                {PUZZLE_TEXT.theirRack} <TileRow tiles={posed.otherRack} owner={PUZZLE_TEXT.opponent} />
              </div>
            )}
            <div class="buttons">
              {!isOver && (
                <>
                  <Button
                    label={PUZZLE_TEXT.hint}
                    data-repeats
                    aria-disabled={hints.length === posed.hints.length}
                    onClick={solving.addHint}
                  />
                  {first.puzzle.kind === 'endgame' && (
                    <Button label={PUZZLE_TEXT.pass} onClick={() => void tryMove({ pass: true })} />
                  )}
                  <Button label={PUZZLE_TEXT.showAnswer} onClick={solving.showAnswer} />
                </>
              )}
              {isOver && (
                <button class="primary" ref={nextButton} onClick={onNext}>
                  {PUZZLE_TEXT.next}
                </button>
              )}
            </div>
            {!isOver && first.puzzle.kind !== 'top' && (
              <p>{PUZZLE_TEXT.standing({ scores: scores.join('–'), bag: bagSize })}</p>
            )}
            {!isOver && <TypedMove tryMove={tryMove} />}
            {note && <p class="meaning">{note}</p>}
            <CopyField
              label={PUZZLE_TEXT.address}
              text={new URL(linkTo(...routeOf(first)), location.href).href}
              button={PUZZLE_TEXT.copy}
            />
          </section>
          <MorePuzzles />
        </div>
      </div>
    </InEdition>
  );
}
