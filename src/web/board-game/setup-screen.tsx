import type { JSX } from 'preact';
import { LEVELS, type Level } from '../../computer/levels';
import type { RulesName } from '../../game/rules';
import { MOST_PLAYERS } from '../../game/setup';
import type { RackPrivacy } from '../../session/privacy';
import { EDITION_FILE } from '../../editions/edition-file';
import { requireSize } from '../../support/text-file';
import type { GameView } from '../engine/board-game';
import { engine } from '../engine/client';
import { EditionChoice, FROM_FILE } from '../parts/edition-choice';
import { Choice, Field, PlayerFields, readPlayers, SetupForm } from '../parts/fields';

const RULES: Record<RulesName, string> = {
  home: 'Home: no blanks in English',
  tournament: 'Tournament: blanks, and leftovers count double',
};

const RACKS: Record<RackPrivacy, string> = {
  mover: 'Only the player to move sees theirs',
  covered: 'Hidden until the screen is handed over',
  open: 'Open: everyone sees every rack',
};

async function editionIn(form: FormData): Promise<string | Uint8Array> {
  if (form.get('edition') !== FROM_FILE) return form.get('edition') as string;
  const file = form.get('editionFile') as File;
  requireSize(file.size, EDITION_FILE);
  return new Uint8Array(await file.arrayBuffer());
}

async function begin(form: FormData): Promise<GameView> {
  return engine('newGame', {
    ...readPlayers<Level>(form),
    edition: await editionIn(form),
    rules: form.get('rules') as RulesName,
    racks: form.get('racks') as RackPrivacy,
    seed: form.get('seed') ? Number(form.get('seed')) : undefined,
  });
}

export function GameSetupScreen(): JSX.Element {
  return (
    <SetupForm title="New board game" kind="game" begin={begin}>
      <PlayerFields levels={LEVELS} most={MOST_PLAYERS} />
      <fieldset>
        <legend>The game</legend>
        <EditionChoice />
        <Choice label="Rules" name="rules" options={RULES} />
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
      </fieldset>
    </SetupForm>
  );
}
