import type { JSX } from 'preact';
import { LEVELS, type Level } from '../../../computer/levels';
import { MOST_PLAYERS, type RulesName } from '../../../game/rules/rules';
import { RACK_OPTIONS, RULES_OPTIONS, SETUP_TEXT } from '../../../messages/page/setup';
import type { RackPrivacy } from '../../../session/privacy';
import { engine } from '../../client/engine';
import { ClubFields, readClubRules } from '../../parts/club-fields';
import { editionIn } from '../../parts/edition-choice';
import { EditionFields } from '../../parts/edition-fields';
import { Choice, Input, openAs, PlayerFields, readPlayers, SetupForm } from '../../parts/fields';
import type { ChosenTerms, LocalGame } from '../../worker/board-game';

export function RulesChoice(): JSX.Element {
  return <Choice label={SETUP_TEXT.rules} name="rules" options={RULES_OPTIONS satisfies Record<RulesName, string>} />;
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
        <ClubFields />
      </fieldset>
    </SetupForm>
  );
}
