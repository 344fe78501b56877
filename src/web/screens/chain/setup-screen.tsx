import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BUILT_IN_RANGES, findBuiltInRange } from '../../../chain/built-in-ranges';
import { CHAIN_LEVELS } from '../../../chain/choose-word';
import { warningAbout } from '../../../chain/describe';
import {
  DEFAULT_SESSION_MINUTES,
  DEFAULT_TURN_SECONDS,
  type ChainScoring,
  type WordChainOptions,
} from '../../../chain/settings';
import type { Edition } from '../../../editions/edition';
import { SCORING_OPTIONS, SETUP_TEXT } from '../../../messages/page/setup';
import { MOST_IN_CHAIN } from '../../../session/seats';
import { preferredEdition } from '../../app/language/preferred-edition';
import { languageFacts } from '../../app/language/wording';
import { engine } from '../../client/engine';
import { Choice, Input, openAs, PlayerFields, readPlayers, SetupForm } from '../../parts/fields';
import { Banner } from '../../parts/notices';

const LIMIT = { type: 'number', required: true, min: 0 } as const;

export function readChainRules(form: FormData): WordChainOptions & { range: string[] } {
  return {
    range: [form.get('words'), ...form.getAll('twist')] as string[],
    scoring: form.get('scoring') as ChainScoring,
    turnSeconds: Number(form.get('turnSeconds')),
    sessionMinutes: Number(form.get('sessionMinutes')),
    deadEnds: !form.has('noDeadEnds'),
  };
}

function begin(form: FormData): Promise<string> {
  const { names: players, computers } = readPlayers(form);
  return engine('create', 'chain', { players, rules: readChainRules(form), settings: { computers } });
}

export function ChainSetupScreen(): JSX.Element {
  return (
    <SetupForm title={SETUP_TEXT.newWordChain} begin={begin} open={openAs('chain')}>
      <PlayerFields levels={CHAIN_LEVELS} most={MOST_IN_CHAIN} />
      <ChainFields />
    </SetupForm>
  );
}

function RangeChoices({ type, name }: { type: 'radio' | 'checkbox'; name: string }): JSX.Element {
  const [chosen, setChosen] = useState<string>();
  const hasRange = ({ language = '' }: Edition): boolean => findBuiltInRange(language) !== undefined;
  const usual = preferredEdition(hasRange).language;
  const choices = BUILT_IN_RANGES.filter(({ range }) => Boolean(range.words) === (type === 'radio')).sort(
    (a, b) => Number(b.alias === languageFacts().edition) - Number(a.alias === languageFacts().edition),
  );
  const stateOf = (alias: string): JSX.InputHTMLAttributes =>
    type === 'radio' ? { checked: alias === (chosen ?? usual), onInput: () => setChosen(alias) } : {};
  return (
    <>
      {choices.map(({ range, alias }) => (
        <label class="check" key={alias}>
          <input type={type} name={name} value={alias} {...stateOf(alias)} />
          {range.description}
        </label>
      ))}
    </>
  );
}

export function ChainFields(): JSX.Element {
  const [ranges, setRanges] = useState<string[]>([]);
  const check = ({ currentTarget: { form } }: JSX.TargetedEvent<HTMLFieldSetElement>): void =>
    setRanges(form ? readChainRules(new FormData(form)).range : []);
  return (
    <>
      <fieldset onChange={check}>
        <legend>{SETUP_TEXT.range}</legend>
        <RangeChoices type="radio" name="words" />
      </fieldset>
      <fieldset onChange={check}>
        <legend>{SETUP_TEXT.twists}</legend>
        <RangeChoices type="checkbox" name="twist" />
        <Banner text={warningAbout(ranges)} />
        <label class="check">
          <input type="checkbox" name="noDeadEnds" /> {SETUP_TEXT.noDeadEnds}
        </label>
      </fieldset>
      <fieldset>
        <legend>{SETUP_TEXT.scoringAndLimits}</legend>
        <Choice label={SETUP_TEXT.scoring} name="scoring" options={SCORING_OPTIONS} />
        <div class="pair">
          <Input
            label={SETUP_TEXT.turnSeconds}
            name="turnSeconds"
            {...LIMIT}
            defaultValue={DEFAULT_TURN_SECONDS}
            max={3600}
          />
          <Input
            label={SETUP_TEXT.sessionMinutes}
            name="sessionMinutes"
            {...LIMIT}
            defaultValue={DEFAULT_SESSION_MINUTES}
            max={1440}
          />
        </div>
        <p class="meaning">{SETUP_TEXT.aboutLimits}</p>
      </fieldset>
    </>
  );
}
