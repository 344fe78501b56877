// A reviewed game, one step at a time.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withoutBrackets } from '../../../editions/alphabet';
import { isMove } from '../../../game/rules/public-state';
import { describeEvent, describeScoredMove, signed } from '../../../records/describe';
import type { Study, StudyRequest, StudyStep } from '../../worker/study';
import { BoardView } from '../../parts/board';
import { Meaning } from '../../parts/notices';
import { PictureButton } from '../../parts/picture-button';
import { previewOf, type Preview } from '../../parts/preview';
import { TileRow } from '../../parts/tile';
import { recall, remember } from '../../client/local/storage';
import { AnalysisPanel } from './analysis-panel';
import { Misses, Result, Warnings, WordListNotes } from './findings';

function Verdict({ step: { verdict, wasChallengedOff, isGameAtStake } }: { step: StudyStep }): JSX.Element | null {
  if (!verdict || verdict.lostTurn) return null;
  const { best, equityLost, rackKnown, unlistedWords } = verdict;
  const reason =
    isGameAtStake && rackKnown
      ? 'since too many scoreless turns end the game'
      : `worth ${equityLost.toFixed(1)} more${rackKnown ? ' in the long run' : ''}`;
  const better = `Better: ${describeScoredMove(best)}, ${reason}.`;
  return (
    <>
      {(rackKnown || equityLost > 0) && (
        <p class={`status ${equityLost > 0 ? 'plain' : 'good'}`}>{equityLost > 0 ? better : 'The best move.'}</p>
      )}
      {wasChallengedOff && <p class="meaning">This play was challenged off.</p>}
      {unlistedWords && <p class="meaning">Not in the word list: {withoutBrackets(unlistedWords.join(', '))}.</p>}
      {!rackKnown && (
        <p class="meaning">The rack is only partly known, so only the scores of those tiles are compared.</p>
      )}
    </>
  );
}

interface StepperProps {
  study: Study;
  request: StudyRequest;
  /** Names the game, so that a reload comes back to the same step of it. */
  placeKey: string;
  links: ComponentChildren;
  listChoice: ComponentChildren;
  children: ComponentChildren;
}

export function Stepper({ study, request, placeKey, links, listChoice, children }: StepperProps): JSX.Element {
  const { names, steps } = study;
  const within = (index: number): number => Math.max(0, Math.min(steps.length - 1, index));
  const [index, setIndex] = useState(within(Number(recall('sessionStorage', placeKey)) || 0));
  const [showsBest, setShowsBest] = useState(false);
  const [isAnalysing, setAnalysing] = useState(false);
  const [preview, setPreview] = useState<Preview | null>(null);
  const step = steps[index];
  const { event, turn, before, after, verdict } = step;
  const best = verdict && verdict.equityLost > 0 && 'word' in verdict.best ? verdict.best : null;
  const play = event.type === 'play' ? event.play : undefined;
  const shown = preview ?? (best && showsBest ? previewOf(before, [best]) : null);
  const go = (next: number): void => {
    setIndex(within(next));
    remember('sessionStorage', placeKey, String(within(next)));
  };
  const jump = (next: number): void => {
    go(next);
    scrollTo(0, 0);
  };

  return (
    <div class="table pinned">
      <h1 class="visually-hidden">Game review</h1>
      <div class="play-area">
        {shown ? <BoardView {...shown} /> : <BoardView grid={after} lastPlay={play} />}
        <div class="stepper" data-repeats>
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
        <section class="card step" aria-label="This turn">
          <div class="stack" aria-live="polite">
            <div class="step-head">
              <div>
                <small>
                  {isMove(event) ? `Turn ${turn} of ${steps[steps.length - 1].turn}` : `After turn ${turn}`}:{' '}
                  {names[event.player]}
                </small>
                <h2>
                  {describeEvent(event)} <span class="points">{signed(event.score)}</span>
                </h2>
              </div>
              {(verdict ?? event).rack.length > 0 && isMove(event) && (
                <TileRow tiles={(verdict ?? event).rack} owner={names[event.player]} />
              )}
            </div>
            <Verdict step={step} />
          </div>
          {play && <Meaning word={play.word.toLowerCase()} key={play.word} />}
          {event.note && <p class="note">{event.note}</p>}
          {best && (
            <label class="check">
              <input type="checkbox" checked={showsBest} onChange={() => setShowsBest(!showsBest)} /> Show the better
              move on the board
            </label>
          )}
          {verdict?.rackKnown && (
            <>
              <button aria-expanded={isAnalysing} onClick={() => setAnalysing(!isAnalysing)}>
                {isAnalysing ? 'Hide' : 'Show'} winning chances
              </button>
              {isAnalysing && (
                <AnalysisPanel
                  topic={{ ...request, event: index }}
                  grid={before}
                  onPreview={setPreview}
                  key={`${index} ${study.list}`}
                />
              )}
            </>
          )}
        </section>
        <Result study={study} current={index} onStep={go}>
          {links}
          <PictureButton grid={after} lastPlay={play} />
        </Result>
        {children}
        {study.list !== null && <Misses study={study} onStep={jump} />}
        <WordListNotes study={study} onStep={jump}>
          {listChoice}
        </WordListNotes>
        <Warnings warnings={study.warnings} />
      </div>
    </div>
  );
}
