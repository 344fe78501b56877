// What a review says of a whole game.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { say } from '../../../messages/message';
import { NEWS } from '../../../messages/news';
import { COMMON_TEXT } from '../../../messages/page/common';
import { STUDY_TEXT } from '../../../messages/page/study';
import { decimal, describeEvent, describeScoredMove } from '../../../records/describe';
import { Button } from '../../parts/buttons';
import type { Study } from '../../worker/study';
import { describeList } from '../lists/known-lists';
import { Chart } from './chart';

interface FindingsProps {
  study: Study;
  onStep: (index: number) => void;
}

interface ResultCardProps extends FindingsProps {
  current: number;
  /** Links to show under the chart. */
  children: ComponentChildren;
}

export function ResultCard({ study, current, onStep, children }: ResultCardProps): JSX.Element {
  const { outcome, names, steps, list } = study;
  const { scores } = steps[steps.length - 1];
  const [prefersScores, setPrefersScores] = useState(false);
  const showsChances = list !== null && !prefersScores;
  return (
    <section class="card result" aria-label={COMMON_TEXT.result}>
      <div>
        <h2>{outcome}</h2>
        <p class="meaning">
          {names.map((name, seat) => say(NEWS.playerScore({ name, score: scores[seat] }))).join(', ')}
        </p>
      </div>
      <Chart study={study} showsChances={showsChances} current={current} onStep={onStep} />
      <div class="links">
        {children}
        {list !== null && (
          <Button
            look="quiet"
            label={showsChances ? STUDY_TEXT.chartScores : STUDY_TEXT.chartChances}
            onClick={() => setPrefersScores(showsChances)}
          />
        )}
      </div>
    </section>
  );
}

export function Misses({ study: { misses, names, steps }, onStep }: FindingsProps): JSX.Element {
  return (
    <section class="card">
      <h2>{STUDY_TEXT.biggestMisses}</h2>
      <p class="meaning">{STUDY_TEXT.aboutMisses}</p>
      {misses.map((own, seat) => (
        <div class="misses" key={seat}>
          <h3>{names[seat]}</h3>
          {own.length === 0 && <p class="meaning">{STUDY_TEXT.noMisses}</p>}
          {own.map(({ event, played, best, equityLost }) => (
            <button class="quiet" key={event} onClick={() => onStep(event)}>
              <span>
                {STUDY_TEXT.turnMove({ turn: steps[event].turn, move: describeScoredMove(played) })}
                <small>{STUDY_TEXT.better({ move: describeScoredMove(best) })}</small>
              </span>{' '}
              <span>
                {steps[event].isGameAtStake
                  ? STUDY_TEXT.gameAtStake
                  : STUDY_TEXT.equityLost({ equity: decimal(equityLost) })}
              </span>
            </button>
          ))}
        </div>
      ))}
    </section>
  );
}

/** Its children choose another list, where that can be done. */
export function WordListNotes({
  study: { list, lexicon, steps, names },
  onStep,
  children,
}: FindingsProps & { children: ComponentChildren }): JSX.Element {
  const doubtful = [...steps.entries()].filter(
    ([, { wasChallengedOff, verdict }]) => wasChallengedOff || verdict?.unlistedWords,
  );
  return (
    <section class="card">
      <h2>{STUDY_TEXT.theWords}</h2>
      <p>
        {list === null ? STUDY_TEXT.notJudged : STUDY_TEXT.judgedBy({ list: describeList(list) })}
        {lexicon && ` ${STUDY_TEXT.recordNames({ lexicon })}`}
      </p>
      {children}
      <div class="misses">
        {doubtful.map(([index, { turn, event, wasChallengedOff }]) => (
          <button class="quiet" key={index} onClick={() => onStep(index)}>
            <span>
              {STUDY_TEXT.turnMove({ turn, move: describeEvent(event) })}
              <small>{names[event.player]}</small>
            </span>{' '}
            <span>{wasChallengedOff ? STUDY_TEXT.challengedOff : STUDY_TEXT.notInList}</span>
          </button>
        ))}
      </div>
    </section>
  );
}

export function Warnings({ warnings }: Pick<Study, 'warnings'>): JSX.Element | null {
  return warnings.length === 0 ? null : (
    <section class="card">
      <h2>{STUDY_TEXT.warnings}</h2>
      {warnings.map(({ line, message }, place) => (
        <p key={place}>{STUDY_TEXT.lineWarning({ line, message })}</p>
      ))}
    </section>
  );
}
