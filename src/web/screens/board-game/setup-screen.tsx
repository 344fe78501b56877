import type { JSX } from 'preact';
import { LEVELS } from '../../../computer/levels';
import { MOST_PLAYERS, resolveRules, type RulesName } from '../../../game/rules/rules';
import { RACK_OPTIONS, RULES_OPTIONS, SETUP_TEXT } from '../../../messages/page/setup';
import type { Terms } from '../../../session/kind';
import type { RackPrivacy } from '../../../session/privacy';
import { engine } from '../../client/engine';
import { ClubFields, readClubRules } from '../../parts/club-fields';
import { editionIn } from '../../parts/edition-choice';
import { EditionFields } from '../../parts/edition-fields';
import { Choice, Input, openAs, PlayerFields, readPlayers, SetupForm } from '../../parts/fields';
import type { ListId } from '../../worker/lists';

export function RulesChoice(): JSX.Element {
  return <Choice label={SETUP_TEXT.rules} name="rules" options={RULES_OPTIONS satisfies Record<RulesName, string>} />;
}

export async function readGameTerms(form: FormData): Promise<Terms & { list: ListId }> {
  const edition = await editionIn(form);
  const rules = { ...resolveRules(edition, form.get('rules') as RulesName), ...readClubRules(form) };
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
        <ClubFields />
      </fieldset>
    </SetupForm>
  );
}
