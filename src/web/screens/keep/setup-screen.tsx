import type { JSX } from 'preact';
import { MOST_PLAYERS, type ChallengeRule, type RulesName } from '../../../game/rules/rules';
import { COMMON_TEXT } from '../../../messages/page/common';
import { CHALLENGE_OPTIONS, LEFTOVER_OPTIONS, SETUP_TEXT } from '../../../messages/page/setup';
import { engine } from '../../client/engine';
import { editionIn } from '../../parts/edition-choice';
import { EditionFields } from '../../parts/edition-fields';
import { Choice, openAs, PlayerFields, readPlayers, SetupForm } from '../../parts/fields';
import type { ScoresView } from '../../worker/scorekeeper';

async function begin(form: FormData): Promise<ScoresView> {
  const [rules, challenge] = [form.get('rules') as RulesName, form.get('challenge') as ChallengeRule];
  return engine(
    'newScores',
    readPlayers(form).names,
    (await editionIn(form)).choice,
    form.get('list') as string,
    rules,
    challenge,
  );
}

export function KeepSetupScreen(): JSX.Element {
  return (
    <SetupForm title={COMMON_TEXT.keepScore} begin={begin} open={openAs('scores')}>
      <PlayerFields levels={[]} most={MOST_PLAYERS} />
      <fieldset>
        <legend>{SETUP_TEXT.theGame}</legend>
        <EditionFields />
        <Choice label={SETUP_TEXT.leftoverTiles} name="rules" options={LEFTOVER_OPTIONS} />
        <Choice label={SETUP_TEXT.challenges} name="challenge" options={CHALLENGE_OPTIONS} />
      </fieldset>
    </SetupForm>
  );
}
