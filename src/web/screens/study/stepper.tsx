// A reviewed game, one step at a time.
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { isMove } from '../../../game/rules/public-state';
import { STUDY_TEXT } from '../../../messages/page/study';
import { decimal, describeEvent, describeScoredMove, describeUnlisted, signed } from '../../../records/describe';
import { recall, remember } from '../../client/local/storage';
import { BoardView } from '../../parts/board';
import { Button } from '../../parts/buttons';
import { Meaning } from '../../parts/notices';
import { PictureButton } from '../../parts/picture-button';
import { previewOf } from '../../parts/preview';
import { TileRow } from '../../parts/tile';
import type { Study, StudyRequest, StudyStep } from '../../worker/study';
import { useAnalysisBoard } from '../analysis-board/analysis-board';
import { Misses, ResultCard, Warnings, WordListNotes } from './findings';
import { useArrowKeys } from './use-arrow-keys';

function Verdict({ step: { verdict, wasChallengedOff, isGameAtStake } }: { step: StudyStep }): JSX.Element | null {
  if (!verdict || verdict.lostTurn) return null;
  const { best, equityLost, rackKnown, unlistedWords } = verdict;
  const worthMore = rackKnown ? STUDY_TEXT.betterInLongRun : STUDY_TEXT.betterNow;
  const params = { move: describeScoredMove(best), equity: decimal(equityLost) };
  const better = isGameAtStake && rackKnown ? STUDY_TEXT.betterThanStalling(params) : worthMore(params);
  return (
    <>
      {(rackKnown || equityLost > 0) && (
        <p class={`status ${equityLost > 0 ? 'plain' : 'good'}`}>{equityLost > 0 ? better : STUDY_TEXT.bestMove}</p>
      )}
      {wasChallengedOff && <p class="meaning">{STUDY_TEXT.wasChallengedOff}</p>}
      {unlistedWords && <p class="meaning">{describeUnlisted(unlistedWords)}</p>}
      {!rackKnown && <p class="meaning">{STUDY_TEXT.rackPartlyKnown}</p>}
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
  /** What goes under the current turn, given its index in the record's events. */
  noteFor?: (event: number) => JSX.Element;
  children: ComponentChildren;
}

export function Stepper({ study, request, placeKey, links, listChoice, noteFor, children }: StepperProps): JSX.Element {
  const { names, steps } = study;
  const within = (index: number): number => Math.max(0, Math.min(steps.length - 1, index));
  const [index, setIndex] = useState(within(Number(recall('sessionStorage', placeKey)) || 0));
  const [showsBest, setShowsBest] = useState(false);
  const [isAnalysing, setAnalysing] = useState(false);
  const stepCard = useRef<HTMLElement>(null);
  // On a phone the turn is above the chart, which would rise under the finger if the next turn took less room.
  const [heldHeight, setHeldHeight] = useState(0);
  const step = steps[index];
  const { event, turn, before, after, verdict } = step;
  const [name, turns] = [names[event.player], steps[steps.length - 1].turn];
  const best = verdict && verdict.equityLost > 0 && 'word' in verdict.best ? verdict.best : null;
  const play = event.type === 'play' ? event.play : undefined;
  const shown = best && showsBest ? previewOf(before, [best]) : null;
  const analysis = useAnalysisBoard(
    isAnalysing && verdict?.rackKnown
      ? {
          topic: { ...request, event: index },
          topicKey: `${index} ${study.list}`,
          grid: before,
          names: [...names.slice(event.player), ...names.slice(0, event.player)],
        }
      : null,
  );
  const go = (next: number): void => {
    setHeldHeight(0);
    setIndex(within(next));
    remember('sessionStorage', placeKey, String(within(next)));
  };
  const jump = (next: number): void => {
    go(next);
    scrollTo(0, 0);
  };
  const goByChart = (next: number): void => {
    go(next);
    setHeldHeight(stepCard.current?.offsetHeight ?? 0);
  };
  const toggleAnalysis = (): void => {
    setHeldHeight(0);
    setAnalysing(!isAnalysing);
  };
  // A step would throw a side line away.
  useArrowKeys((by) => analysis?.isInSideLine || go(index + by));

  return (
    <div class="table pinned">
      <h1 class="visually-hidden">{STUDY_TEXT.gameReview}</h1>
      <div class="play-area">
        {analysis?.board ?? (shown ? <BoardView {...shown} /> : <BoardView grid={after} lastPlay={play} />)}
        <div class="stepper" data-repeats hidden={analysis?.isInSideLine}>
          <button onClick={() => go(index - 1)} aria-disabled={index === 0}>
            {STUDY_TEXT.previous}
          </button>
          <input
            type="range"
            aria-label={STUDY_TEXT.step}
            min={1}
            max={steps.length}
            value={index + 1}
            onInput={(input) => go(input.currentTarget.valueAsNumber - 1)}
          />
          <Button
            look="primary"
            label={STUDY_TEXT.next}
            onClick={() => go(index + 1)}
            aria-disabled={index === steps.length - 1}
          />
        </div>
      </div>
      <div class="side">
        <section class="card step" aria-label={STUDY_TEXT.thisTurn} ref={stepCard} style={{ minHeight: heldHeight }}>
          <div class="stack" aria-live="polite">
            <div class="step-head">
              <div>
                <small>
                  {isMove(event) ? STUDY_TEXT.turnOf({ turn, turns, name }) : STUDY_TEXT.afterTurn({ turn, name })}
                </small>
                <h2>
                  {describeEvent(event)} <span class="points">{signed(event.score)}</span>
                </h2>
              </div>
              {(verdict ?? event).rack.length > 0 && isMove(event) && (
                <TileRow tiles={(verdict ?? event).rack} owner={name} />
              )}
            </div>
            <Verdict step={step} />
          </div>
          {play && (
            <Meaning
              word={play.word.toLowerCase()}
              prefix={STUDY_TEXT.meaningOf({ word: play.word.toUpperCase() })}
              key={play.word}
            />
          )}
          {noteFor ? noteFor(index) : event.note && <p class="note">{event.note}</p>}
          {best && !analysis && (
            <label class="check">
              <input type="checkbox" checked={showsBest} onChange={() => setShowsBest(!showsBest)} />{' '}
              {STUDY_TEXT.showBetterMove}
            </label>
          )}
          {verdict?.rackKnown && (
            <button aria-expanded={isAnalysing} onClick={toggleAnalysis}>
              {isAnalysing ? STUDY_TEXT.closeAnalysis : STUDY_TEXT.analyseTurn}
            </button>
          )}
          {analysis?.panel}
        </section>
        <ResultCard study={study} current={index} onStep={goByChart}>
          {links}
          <PictureButton grid={after} lastPlay={play} />
        </ResultCard>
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
