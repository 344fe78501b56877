import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LEVELS } from '../../../computer/levels';
import { Edition, editionOf } from '../../../editions/edition';
import { MOST_PLAYERS, resolveRules, type RulesName } from '../../../game/rules/rules';
import { RACK_OPTIONS, RULES_OPTIONS, SETUP_TEXT } from '../../../messages/page/setup';
import type { Terms } from '../../../session/kind';
import type { RackPrivacy } from '../../../session/privacy';
import { rememberEdition } from '../../app/language/preferred-edition';
import { engine } from '../../client/engine';
import { recallBlanks, rememberBlanks } from '../../client/local/preferences';
import { ClubFields, readClubRules } from '../../parts/club-fields';
import { editionIn } from '../../parts/edition-choice';
import { EditionFields } from '../../parts/edition-fields';
import { Choice, Input, openAs, PlayerFields, readPlayers, SetupForm } from '../../parts/fields';
import { LimitFields, readLimits } from '../../parts/limit-fields';
import type { ListId } from '../../worker/lists';

/** The rules, and the switch for blanks. Until that is touched, it follows the rules and the form's edition. */
export function RulesChoice(): JSX.Element {
  const [rules, setRules] = useState<RulesName>('home');
  const [edition, setEdition] = useState('english');
  const [chosen, setChosen] = useState(recallBlanks);
  const input = useRef<HTMLInputElement>(null);
  // After every drawing, since a switch of language changes the form's edition with no event.
  useLayoutEffect(() => {
    const form = input.current?.form;
    const follow = (): void => setEdition(String(new FormData(form ?? undefined).get('edition')));
    follow();
    form?.addEventListener('change', follow);
    return () => form?.removeEventListener('change', follow);
  });
  const areUsual = !Edition.names.includes(edition) || resolveRules(editionOf(edition), rules).blanks > 0;
  const chooseRules = (name: RulesName): void => {
    setRules(name);
    setChosen(name === 'home' ? recallBlanks() : undefined);
  };
  const flip = ({ currentTarget: { checked } }: JSX.TargetedEvent<HTMLInputElement>): void => {
    setChosen(checked);
    rememberBlanks(checked);
  };
  return (
    <>
      <Choice
        label={SETUP_TEXT.rules}
        name="rules"
        options={RULES_OPTIONS satisfies Record<RulesName, string>}
        onChoose={chooseRules}
      />
      <label class="check switch">
        <input ref={input} type="checkbox" role="switch" name="blanks" checked={chosen ?? areUsual} onInput={flip} />
        {SETUP_TEXT.blanks}
      </label>
    </>
  );
}

export async function readGameTerms(form: FormData): Promise<Terms & { list: ListId }> {
  const edition = await editionIn(form);
  rememberEdition(edition);
  const blanks = form.has('blanks') ? edition.blanks : 0;
  const rules = {
    ...resolveRules(edition, form.get('rules') as RulesName),
    blanks,
    ...readLimits(form),
    ...readClubRules(form),
  };
  return { edition: edition.choice, rules, list: String(form.get('list') ?? '') };
}

async function begin(form: FormData): Promise<string> {
  const { names: players, computers } = readPlayers(form);
  const { list, ...terms } = await readGameTerms(form);
  const settings = { computers, racks: form.get('racks') as RackPrivacy };
  const seed = form.get('seed') ? Number(form.get('seed')) : undefined;
  return engine('create', 'game', { ...terms, players, settings, seed }, list);
}

export function GameSetupScreen(): JSX.Element {
  return (
    <SetupForm title={SETUP_TEXT.newBoardGame} begin={begin} open={openAs('game')}>
      <PlayerFields levels={LEVELS} most={MOST_PLAYERS} />
      <fieldset>
        <legend>{SETUP_TEXT.theGame}</legend>
        <EditionFields />
        <RulesChoice />
        <Choice label={SETUP_TEXT.racks} name="racks" options={RACK_OPTIONS satisfies Record<RackPrivacy, string>} />
        <Input
          label={SETUP_TEXT.dealNumberOptional}
          name="seed"
          type="number"
          min={0}
          max={1e15}
          placeholder={SETUP_TEXT.aboutDealNumber}
        />
        <LimitFields />
        <ClubFields />
      </fieldset>
    </SetupForm>
  );
}
