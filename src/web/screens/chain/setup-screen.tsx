import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BUILT_IN_RANGES } from '../../../chain/built-in-ranges';
import { CHAIN_LEVELS, type ChainLevel } from '../../../chain/choose-word';
import { warningAbout } from '../../../chain/describe';
import { DEFAULT_SESSION_MINUTES, DEFAULT_TURN_SECONDS } from '../../../chain/settings';
import { MOST_IN_CHAIN } from '../../../session/seats';
import { engine } from '../../client/engine';
import type { ChainRules, LocalChain } from '../../worker/word-chain';
import { Amount, Choice, openAs, PlayerFields, readPlayers, SetupForm } from '../../parts/fields';
import { Banner } from '../../parts/notices';

export function readChainRules(form: FormData): ChainRules {
  return {
    range: [form.get('words'), ...form.getAll('twist')] as string[],
    scoring: form.get('scoring') as ChainRules['scoring'],
    turnSeconds: Number(form.get('turnSeconds')),
    sessionMinutes: Number(form.get('sessionMinutes')),
    deadEnds: !form.has('noDeadEnds'),
  };
}

function begin(form: FormData): Promise<LocalChain> {
  return engine('newChain', { ...readPlayers<ChainLevel>(form), ...readChainRules(form) });
}

export function ChainSetupScreen(): JSX.Element {
  return (
    <SetupForm title="New word chain" begin={begin} open={openAs('chain')}>
      <PlayerFields levels={CHAIN_LEVELS} most={MOST_IN_CHAIN} />
      <ChainFields />
    </SetupForm>
  );
}

function RangeChoices({ type, name }: { type: 'radio' | 'checkbox'; name: string }): JSX.Element {
  const choices = BUILT_IN_RANGES.filter(({ range }) => Boolean(range.words) === (type === 'radio'));
  return (
    <>
      {choices.map(({ range, alias }) => (
        <label class="check" key={alias}>
          <input type={type} name={name} value={alias} defaultChecked={alias === 'english'} />
          {range.description}
        </label>
      ))}
    </>
  );
}

export function ChainFields(): JSX.Element {
  const [warning, setWarning] = useState('');
  const check = ({ currentTarget: { form } }: JSX.TargetedEvent<HTMLFieldSetElement>): void =>
    setWarning(form ? warningAbout(readChainRules(new FormData(form)).range) : '');
  return (
    <>
      <fieldset onChange={check}>
        <legend>Range</legend>
        <RangeChoices type="radio" name="words" />
      </fieldset>
      <fieldset onChange={check}>
        <legend>Twists</legend>
        <RangeChoices type="checkbox" name="twist" />
        <Banner text={warning} />
        <label class="check">
          <input type="checkbox" name="noDeadEnds" /> No dead ends: every word must have a reply.
        </label>
      </fieldset>
      <fieldset>
        <legend>Scoring and limits</legend>
        <Choice
          label="Scoring"
          name="scoring"
          options={{ length: 'A point for each letter', letters: 'The values of the letter tiles' }}
        />
        <div class="pair">
          <Amount label="Seconds a turn" name="turnSeconds" defaultValue={DEFAULT_TURN_SECONDS} min={0} max={3600} />
          <Amount
            label="Minutes a session"
            name="sessionMinutes"
            defaultValue={DEFAULT_SESSION_MINUTES}
            min={0}
            max={1440}
          />
        </div>
        <p class="meaning">0 turns a limit off.</p>
      </fieldset>
    </>
  );
}
