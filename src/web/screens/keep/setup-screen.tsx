import type { JSX } from 'preact';
import { MOST_PLAYERS, type ChallengeRule, type RulesName } from '../../../game/rules/rules';
import { engine } from '../../client/engine';
import type { ScoresView } from '../../worker/scorekeeper';
import { CHALLENGES } from '../../parts/club-fields';
import { editionIn } from '../../parts/edition-choice';
import { EditionFields } from '../../parts/edition-fields';
import { Choice, openAs, PlayerFields, readPlayers, SetupForm } from '../../parts/fields';

const LEFTOVERS: Record<RulesName, string> = {
  home: 'Move to whoever went out',
  tournament: 'Count twice for whoever went out',
};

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
    <SetupForm title="Keep score" begin={begin} open={openAs('scores')}>
      <PlayerFields levels={[]} most={MOST_PLAYERS} />
      <fieldset>
        <legend>The game</legend>
        <EditionFields />
        <Choice label="Leftover tiles" name="rules" options={LEFTOVERS} />
        <Choice label="Challenges" name="challenge" options={CHALLENGES} />
      </fieldset>
    </SetupForm>
  );
}
