// What a review says of a whole game.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeEvent, describeScoredMove } from '../../../records/describe';
import type { Study } from '../../worker/study';
import { describeList } from '../lists/known-lists';
import { withoutFlags } from '../../parts/notices';
import { Chart } from './chart';

interface FindingsProps {
  study: Study;
  onStep: (index: number) => void;
}

/** Its children are links. */
export function Result({
  study,
  current,
  onStep,
  children,
}: FindingsProps & { current: number; children: ComponentChildren }): JSX.Element {
  const { outcome, names, steps, list } = study;
  const [prefersScores, setPrefersScores] = useState(false);
  const showsChances = list !== null && !prefersScores;
  return (
    <section class="card result" aria-label="Result">
      <div>
        <h2>{outcome}</h2>
        <p class="meaning">{names.map((name, seat) => `${name} ${steps[steps.length - 1].scores[seat]}`).join(', ')}</p>
      </div>
      <Chart study={study} showsChances={showsChances} current={current} onStep={onStep} />
      <div class="links">
        {children}
        {list !== null && (
          <button class="quiet" onClick={() => setPrefersScores(showsChances)}>
            {showsChances ? 'Chart the scores' : 'Chart the chances'}
          </button>
        )}
      </div>
    </section>
  );
}

export function Misses({ study: { misses, names, steps }, onStep }: FindingsProps): JSX.Element {
  return (
    <section class="card">
      <h2>Biggest misses</h2>
      <p class="meaning">
        In equity: the score plus the worth of the tiles kept. Once the bag is empty, in the final margin.
      </p>
      {misses.map((own, seat) => (
        <div class="misses" key={seat}>
          <h3>{names[seat]}</h3>
          {own.length === 0 && <p class="meaning">None among the turns whose rack is known.</p>}
          {own.map(({ event, played, best, equityLost }) => (
            <button class="quiet" key={event} onClick={() => onStep(event)}>
              <span>
                Turn {steps[event].turn}: {describeScoredMove(played)}
                <small>Better: {describeScoredMove(best)}</small>
              </span>{' '}
              <span>{steps[event].isGameAtStake ? 'game at stake' : `${equityLost.toFixed(1)} lost`}</span>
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
      <h2>The words</h2>
      <p>
        {list === null
          ? 'This edition has no built-in word list, so its moves are not judged.'
          : `Judged by ${describeList(list)}.`}
        {lexicon && ` The record names ${lexicon}.`}
      </p>
      {children}
      <div class="misses">
        {doubtful.map(([index, { turn, event, wasChallengedOff }]) => (
          <button class="quiet" key={index} onClick={() => onStep(index)}>
            <span>
              Turn {turn}: {describeEvent(event)}
              <small>{names[event.player]}</small>
            </span>{' '}
            <span>{wasChallengedOff ? 'challenged off' : 'not in the list'}</span>
          </button>
        ))}
      </div>
    </section>
  );
}

export function Warnings({ warnings }: Pick<Study, 'warnings'>): JSX.Element | null {
  return warnings.length === 0 ? null : (
    <section class="card">
      <h2>Warnings</h2>
      {warnings.map(({ line, message }, place) => (
        <p key={place}>
          Line {line}: {withoutFlags(message)}
        </p>
      ))}
    </section>
  );
}
