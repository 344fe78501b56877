import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DUPLICATE_TEXT } from '../../../messages/page/duplicate';
import { SETUP_TEXT } from '../../../messages/page/setup';
import { toldApart } from '../../../session/seats';
import { seedOrFresh } from '../../../support/random';
import { rememberEdition } from '../../app/language/preferred-edition';
import { goTo } from '../../app/routes';
import { engine } from '../../client/engine';
import { recall, remember } from '../../client/local/storage';
import { SHARED_ADDRESS } from '../../client/remote/requests';
import { editionIn } from '../../parts/edition-choice';
import { EditionFields } from '../../parts/edition-fields';
import { Field, Input, openAs, SetupForm } from '../../parts/fields';
import { SheetField, withSheet } from './arbiter/sheet-field';
import { DuplicateFields, readDuplicateTerms } from './duplicate-fields';
import { ownName } from './same-game';

function clubNames(text: string): string[] {
  const names = text.split('\n').flatMap((line) => line.trim() || []);
  if (names.length < 2) throw new Error(DUPLICATE_TEXT.twoNames);
  remember('localStorage', 'club', names.join('\n'));
  return toldApart(names);
}

async function begin(form: FormData): Promise<string> {
  const players = form.has('names') ? clubNames(String(form.get('names'))) : [ownName()];
  const edition = await editionIn(form);
  rememberEdition(edition);
  const rules = withSheet(form, edition, readDuplicateTerms(form));
  const seed = rules.sheet ? undefined : seedOrFresh(form.get('seed') ? Number(form.get('seed')) : undefined);
  const game = { edition: edition.choice, rules, players, seed };
  return engine('create', 'duplicate', game, String(form.get('list') ?? ''));
}

export function DuplicateSetupScreen(): JSX.Element {
  const [isClub, setClub] = useState(false);
  return (
    <SetupForm title={DUPLICATE_TEXT.newGame} begin={begin} open={openAs('duplicate')}>
      <fieldset>
        <legend>{DUPLICATE_TEXT.way}</legend>
        <label class="check">
          <input type="radio" name="way" checked={!isClub} onInput={() => setClub(false)} /> {DUPLICATE_TEXT.alone}
        </label>
        <label class="check">
          <input type="radio" name="way" checked={isClub} onInput={() => setClub(true)} /> {DUPLICATE_TEXT.club}
        </label>
        {isClub && (
          <Field label={DUPLICATE_TEXT.names}>
            {(id) => <textarea id={id} name="names" rows={5} defaultValue={recall('localStorage', 'club')} />}
          </Field>
        )}
        {SHARED_ADDRESS !== undefined && (
          <button type="button" onClick={() => goTo('room')}>
            {DUPLICATE_TEXT.room}
          </button>
        )}
      </fieldset>
      <fieldset>
        <legend>{SETUP_TEXT.theGame}</legend>
        <EditionFields />
        {/* A club's slips are entered after its time is up, when a clock here would have closed the round. */}
        <DuplicateFields hasClock={!isClub} />
        <Input label={SETUP_TEXT.dealNumberOptional} name="seed" type="number" min={0} max={Number.MAX_SAFE_INTEGER} />
        <SheetField />
      </fieldset>
    </SetupForm>
  );
}
