import type { JSX } from 'preact';
import { LEVELS, type Level } from '../../../computer/levels';
import { MOST_PLAYERS, type RulesName } from '../../../game/rules/rules';
import type { RackPrivacy } from '../../../session/privacy';
import type { ChosenTerms, LocalGame } from '../../worker/board-game';
import { engine } from '../../client/engine';
import { ClubFields, readClubRules } from '../../parts/club-fields';
import { editionIn } from '../../parts/edition-choice';
import { EditionFields } from '../../parts/edition-fields';
import { Choice, Field, openAs, PlayerFields, readPlayers, SetupForm } from '../../parts/fields';

const RULES: Record<RulesName, string> = {
  home: 'Home: no blanks in English',
  tournament: 'Tournament: blanks, and leftovers count double',
};

const RACKS: Record<RackPrivacy, string> = {
  mover: 'Only the player to move sees theirs',
  covered: 'Hidden until the screen is handed over',
  open: 'Open: everyone sees every rack',
};

export function RulesChoice(): JSX.Element {
  return <Choice label="Rules" name="rules" options={RULES} />;
}

export async function readGameTerms(form: FormData): Promise<ChosenTerms> {
  return {
    edition: (await editionIn(form)).choice,
    list: String(form.get('list') ?? ''),
    rules: form.get('rules') as RulesName,
    club: readClubRules(form),
  };
}

async function begin(form: FormData): Promise<LocalGame> {
  return engine('newGame', {
    ...readPlayers<Level>(form),
    ...(await readGameTerms(form)),
    racks: form.get('racks') as RackPrivacy,
    seed: form.get('seed') ? Number(form.get('seed')) : undefined,
  });
}

export function GameSetupScreen(): JSX.Element {
  return (
    <SetupForm title="New board game" begin={begin} open={openAs('game')}>
      <PlayerFields levels={LEVELS} most={MOST_PLAYERS} />
      <fieldset>
        <legend>The game</legend>
        <EditionFields />
        <RulesChoice />
        <Choice label="Racks" name="racks" options={RACKS} />
        <Field label="Deal number (optional)">
          {(id) => (
            <input
              id={id}
              name="seed"
              type="number"
              min={0}
              max={1e15}
              placeholder="The same number deals the same tiles"
            />
          )}
        </Field>
        <ClubFields />
      </fieldset>
    </SetupForm>
  );
}
