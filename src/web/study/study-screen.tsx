import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TurnAnalysis } from '../../analysis/deep-review';
import { lettersOf } from '../../board/move';
import { withoutBrackets } from '../../editions/alphabet';
import { isMove } from '../../game/course';
import { describeEvent, describeScoredMove, signed } from '../../records/describe';
import { LEGACY_ASSUMED } from '../../support/text-file';
import { engine } from '../engine/client';
import type { Source, Study, StudyStep } from '../engine/study';
import { fetchSave } from '../online/server';
import { BoardView } from '../parts/board';
import { InEdition } from '../parts/edition';
import { Meaning, NOT_FOUND, Waiting } from '../parts/messages';
import { TileRow } from '../parts/tile';
import { Slot, type Kind } from '../storage';
import { Chances } from './chances';
import { EncodingChoice } from './encoding-choice';
import { recallEdition, recallEncoding, recallRecord, rememberEncoding } from './record-file';
import { ScoreChart } from './score-chart';

function Verdict({ verdict }: Pick<StudyStep, 'verdict'>): JSX.Element | null {
  if (!verdict) return null;
  const { best, equityLost, rackKnown, unlistedWords } = verdict;
  const better = `Better: ${describeScoredMove(best)}, worth ${equityLost.toFixed(1)} more${rackKnown ? ' in the long run' : ''}.`;
  return (
    <>
      {(rackKnown || equityLost > 0) && (
        <p class={`status ${equityLost > 0 ? 'plain' : 'good'}`}>{equityLost > 0 ? better : 'The best move.'}</p>
      )}
      {unlistedWords && (
        <p class="meaning">Not in the built-in word list: {withoutBrackets(unlistedWords.join(', '))}.</p>
      )}
      {!rackKnown && (
        <p class="meaning">The rack is only partly known, so only the scores of those tiles are compared.</p>
      )}
    </>
  );
}

function Misses({ study, onStep }: { study: Study; onStep: (index: number) => void }): JSX.Element {
  return (
    <section class="card">
      <h2>Biggest misses</h2>
      <p class="meaning">
        In equity: the score plus the worth of the tiles kept. Once the bag is empty, in the final margin.
      </p>
      {study.lexicon && (
        <p class="meaning">The record names {study.lexicon}, but it is judged by the built-in word list.</p>
      )}
      {study.misses.map((misses, seat) => (
        <div class="misses" key={seat}>
          <h3>{study.names[seat]}</h3>
          {misses.length === 0 && <p class="meaning">None among the turns whose rack is known.</p>}
          {misses.map(({ event, best, equityLost }) => (
            <button class="quiet" key={event} onClick={() => onStep(event)}>
              <span>{describeScoredMove(best)}</span> <span>{equityLost.toFixed(1)} lost</span>
            </button>
          ))}
        </div>
      ))}
    </section>
  );
}

interface StepperProps {
  study: Study;
  analyzeTurn: (event: number) => Promise<TurnAnalysis | null>;
  children: ComponentChildren;
}

function Stepper({ study, analyzeTurn, children }: StepperProps): JSX.Element {
  const { names, steps, warnings } = study;
  const [index, setIndex] = useState(0);
  const [showsBest, setShowsBest] = useState(false);
  const { event, before, after, verdict } = steps[index];
  const best = verdict && verdict.equityLost > 0 && 'word' in verdict.best ? verdict.best : null;
  const play = event.type === 'play' ? event.play : undefined;
  const go = (next: number): void => setIndex(Math.max(0, Math.min(steps.length - 1, next)));

  return (
    <div class="table">
      <h1 class="visually-hidden">Game review</h1>
      <section class="card scores-chart" aria-label="Scores">
        <ScoreChart study={study} current={index} />
      </section>
      <div class="play-area">
        {best && showsBest ? (
          <BoardView grid={before} pending={lettersOf(best)} />
        ) : (
          <BoardView grid={after} lastPlay={play} />
        )}
        <div class="stepper">
          <button onClick={() => go(index - 1)} aria-disabled={index === 0}>
            Previous
          </button>
          <input
            type="range"
            aria-label="Step"
            min={1}
            max={steps.length}
            value={index + 1}
            onInput={(input) => go(input.currentTarget.valueAsNumber - 1)}
          />
          <button class="primary" onClick={() => go(index + 1)} aria-disabled={index === steps.length - 1}>
            Next
          </button>
        </div>
      </div>
      <div class="side">
        <section class="card step" aria-label="This turn" aria-live="polite">
          <small>
            Step {index + 1} of {steps.length}: {names[event.player]}
          </small>
          <h2>
            {describeEvent(event)} <span class="points">{signed(event.score)}</span>
          </h2>
          {play && <Meaning word={play.word.toLowerCase()} key={play.word} />}
          {(verdict ?? event).rack.length > 0 && isMove(event) && (
            <TileRow tiles={(verdict ?? event).rack} owner={names[event.player]} />
          )}
          <Verdict verdict={verdict} />
          {best && (
            <label class="check">
              <input type="checkbox" checked={showsBest} onChange={() => setShowsBest(!showsBest)} /> Show the better
              move on the board
            </label>
          )}
          {verdict?.rackKnown && <Chances key={index} analyze={() => analyzeTurn(index)} />}
          {event.note && <p class="note">{event.note}</p>}
        </section>
        {children}
        {study.isReviewed ? (
          <Misses study={study} onStep={go} />
        ) : (
          <p class="card">This edition has no built-in word list, so its moves are not judged.</p>
        )}
        {warnings.length > 0 && (
          <section class="card">
            <h2>Warnings</h2>
            {warnings.map(({ line, message }, place) => (
              <p key={place}>
                Line {line}: {message}
              </p>
            ))}
          </section>
        )}
      </div>
    </div>
  );
}

/** A saved game, or with no `gameId` the record that this tab last opened. */
export function StudyScreen({ gameId, kind }: { gameId?: string; kind: Kind }): JSX.Element {
  const [study, setStudy] = useState<Study | null>(null);
  const [problem, setProblem] = useState('');
  const [encoding, setEncoding] = useState(gameId ? '' : recallEncoding());
  const [source, setSource] = useState<Source | null>(null);
  const options = { encoding: encoding || undefined, edition: recallEdition() || undefined };
  const open = async (): Promise<void> => {
    const found = !gameId
      ? recallRecord()
      : kind === 'online'
        ? await fetchSave(gameId)
        : new Slot(kind, gameId).read();
    if (!found) throw new Error(NOT_FOUND);
    setSource(found);
    setStudy(await engine('study', found, options));
  };
  useEffect(() => {
    open().catch((error: Error) => setProblem(error.message));
  }, [gameId, encoding]);
  if (!source || !study?.steps.length) return <Waiting problem={study ? 'This game has no moves.' : problem} />;

  const warnings = study.warnings.filter(({ message }) => message !== LEGACY_ASSUMED);
  const choose = (chosen: string): void => {
    rememberEncoding(chosen);
    setEncoding(chosen);
  };
  return (
    <InEdition choice={study.edition}>
      <Stepper study={{ ...study, warnings }} analyzeTurn={(event) => engine('analyzeTurn', source, options, event)}>
        {(encoding || warnings.length < study.warnings.length) && (
          <EncodingChoice encoding={encoding} onChoose={choose} />
        )}
      </Stepper>
    </InEdition>
  );
}
