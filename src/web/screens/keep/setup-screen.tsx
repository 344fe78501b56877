import type { JSX } from 'preact';
import { MOST_PLAYERS, resolveRules, type RulesName } from '../../../game/rules/rules';
import { COMMON_TEXT } from '../../../messages/page/common';
import { CHALLENGE_OPTIONS, RULES_OPTIONS, SETUP_TEXT } from '../../../messages/page/setup';
import { rememberEdition } from '../../app/language/preferred-edition';
import { engine } from '../../client/engine';
import { editionIn } from '../../parts/edition-choice';
import { EditionFields } from '../../parts/edition-fields';
import { Choice, openAs, PlayerFields, readPlayers, SetupForm } from '../../parts/fields';
import { LimitFields, readLimits } from '../../parts/limit-fields';

async function begin(form: FormData): Promise<string> {
  const edition = await editionIn(form);
  rememberEdition(edition);
  const named = resolveRules(edition, form.get('rules') as RulesName);
  const game = {
    players: readPlayers(form).names,
    edition: edition.choice,
    rules: { ...named, blanks: edition.blanks, ...readLimits(form), challenge: form.get('challenge') },
  };
  return engine('create', 'scores', game, form.get('list') as string);
}

export function KeepSetupScreen(): JSX.Element {
  return (
    <SetupForm title={COMMON_TEXT.keepScore} begin={begin} open={openAs('scores')}>
      <PlayerFields levels={[]} most={MOST_PLAYERS} />
      <fieldset>
        <legend>{SETUP_TEXT.theGame}</legend>
        <EditionFields isListOptional />
        <Choice label={SETUP_TEXT.rules} name="rules" options={RULES_OPTIONS} />
        <Choice label={SETUP_TEXT.challenges} name="challenge" options={CHALLENGE_OPTIONS} />
        <LimitFields />
      </fieldset>
    </SetupForm>
  );
}
