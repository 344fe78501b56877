// The parts that the set-up screens are made of. Their values are read from the form when it is sent.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { COMMON_TEXT } from '../../messages/page/common';
import { LEVEL_NAMES, SETUP_TEXT } from '../../messages/page/setup';
import type { KindName } from '../../session/kind';
import { botName, toldApart } from '../../session/seats';
import { useLanguage } from '../app/language/choice';
import { goTo } from '../app/routes';
import { editionLackingList } from '../client/lacking-list';
import { recallPlayers, rememberPlayers } from '../client/local/preferences';
import { Slot } from '../client/local/storage';
import { Button } from './buttons';
import { askForList } from './list-request';
import { Banner } from './notices';

export const PLAIN_TEXT = { autocomplete: 'off', autocapitalize: 'none', spellcheck: false } as const;
export const TILE_TEXT = { ...PLAIN_TEXT, autocapitalize: 'characters', autocorrect: 'off' } as const;

export function Field({ label, children }: { label: string; children: (id: string) => JSX.Element }): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children(id)}
    </div>
  );
}

export function Input({ label, ...attributes }: { label: string } & JSX.InputHTMLAttributes): JSX.Element {
  return <Field label={label}>{(id) => <input id={id} {...attributes} />}</Field>;
}

interface ChoiceProps<Value> {
  label: string;
  /** The text for each value. A Map keeps its order even where values look like numbers. */
  options: Readonly<Record<string, string>> | Map<string, string>;
  name?: string;
  value?: Value;
  onChoose?: (value: Value) => void;
}

export function Choice<Value extends string>({ label, options, onChoose, ...select }: ChoiceProps<Value>): JSX.Element {
  return (
    <Field label={label}>
      {(id) => (
        <select id={id} {...select} onChange={(event) => onChoose?.(event.currentTarget.value as Value)}>
          {(options instanceof Map ? [...options] : Object.entries(options)).map(([value, text]) => (
            <option value={value} key={value}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface PlayerChoiceProps {
  label: string;
  players: readonly { name: string }[];
  /** The seats on offer. By default, all. */
  seats?: readonly number[];
  value: number;
  onChoose: (seat: number) => void;
}

export function PlayerChoice({ label, players, seats, value, onChoose }: PlayerChoiceProps): JSX.Element {
  const options = Object.fromEntries((seats ?? [...players.keys()]).map((seat) => [seat, players[seat].name]));
  return <Choice label={label} options={options} value={String(value)} onChoose={(seat) => onChoose(Number(seat))} />;
}

/** The levels that a computer can have, and the most players that the game takes. */
export interface SeatOptions {
  levels: readonly (keyof typeof LEVEL_NAMES)[];
  most: number;
}

export function levelChoices(person: string, levels: SeatOptions['levels']): Record<string, string> {
  const computers = levels.map((level) => [level, SETUP_TEXT.computer({ level: LEVEL_NAMES[level] })]);
  return Object.fromEntries([['', person], ...computers]);
}

interface SeatCountProps {
  count: number;
  most: number;
  onChange: (count: number) => void;
}

export function SeatCount({ count, most, onChange }: SeatCountProps): JSX.Element {
  return (
    <div class="links" data-repeats>
      <Button
        look="quiet"
        label={SETUP_TEXT.addPlayer}
        type="button"
        disabled={count === most}
        onClick={() => onChange(count + 1)}
      />
      <Button
        look="quiet"
        label={SETUP_TEXT.removeOne}
        type="button"
        disabled={count === 2}
        onClick={() => onChange(count - 1)}
      />
    </div>
  );
}

function PlayerRow({ seat, levels }: { seat: number; levels: SeatOptions['levels'] }): JSX.Element {
  const [level, setLevel] = useState('');
  return (
    <div class={levels.length > 0 ? 'pair' : ''}>
      <Input
        label={SETUP_TEXT.playerName({ number: seat + 1 })}
        name="name"
        maxLength={100}
        autocomplete="off"
        // A computer does not take the name of whoever sat there last.
        defaultValue={level ? '' : (recallPlayers()[seat] ?? '')}
      />
      {levels.length > 0 && (
        <Choice
          label={SETUP_TEXT.playerIs({ number: seat + 1 })}
          name="level"
          options={levelChoices(SETUP_TEXT.aPerson, levels)}
          onChoose={setLevel}
        />
      )}
    </div>
  );
}

export function PlayerFields({ levels, most }: SeatOptions): JSX.Element {
  const [count, setCount] = useState(2);
  return (
    <fieldset>
      <legend>{SETUP_TEXT.players}</legend>
      {Array.from({ length: count }, (_, seat) => (
        <PlayerRow seat={seat} levels={levels} key={seat} />
      ))}
      <SeatCount count={count} most={most} onChange={setCount} />
    </fieldset>
  );
}

/** The people's names are then offered next time. */
export function readPlayers<Level extends string>(form: FormData): { names: string[]; computers: (Level | null)[] } {
  const computers = form.getAll('level').map((level) => (level as Level) || null);
  const defaultName = (seat: number): string =>
    computers[seat] ? botName(computers[seat]) : SETUP_TEXT.defaultName({ number: seat + 1 });
  const typed = form.getAll('name').map((name) => String(name).trim());
  rememberPlayers(typed.map((name, seat) => (computers[seat] ? null : name)));
  return { names: toldApart(typed.map((name, seat) => name || defaultName(seat))), computers };
}

/** Stores a new game in this browser, and goes to it. */
export const openAs =
  (kind: KindName) =>
  (save: string): void => {
    const slot = new Slot(kind);
    slot.write(save);
    goTo(kind, slot.id);
  };

interface SetupFormProps<Game> {
  title: string;
  begin: (form: FormData) => Promise<Game>;
  open: (game: Game) => void;
  button?: string;
  children: ComponentChildren;
}

export function SetupForm<Game>({ title, begin, open, button, children }: SetupFormProps<Game>): JSX.Element {
  const [problem, setProblem] = useState('');
  const [isLoading, setLoading] = useState(false);
  const element = useRef<HTMLFormElement>(null);
  // Another language may bring another edition, and some fields follow that.
  useEffect(() => void element.current?.dispatchEvent(new Event('change')), [useLanguage().language]);
  const submit = async (event: JSX.TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    if (isLoading) return;
    setLoading(true);
    const form = event.currentTarget;
    try {
      const game = await begin(new FormData(form));
      // The player may have left this screen while the words were loading.
      if (form.isConnected) open(game);
    } catch (error) {
      const lacking = editionLackingList(error as Error);
      if (lacking) askForList(lacking);
      else setProblem((error as Error).message);
      setLoading(false);
    }
  };
  // A browser refuses a bad value in silence if it cannot show the field.
  const showFault = ({ currentTarget: form }: JSX.TargetedEvent<HTMLFormElement>): void => {
    const field = form.querySelector<HTMLInputElement>(':is(input, select, textarea):invalid');
    for (const fold of form.querySelectorAll('details')) if (fold.querySelector(':invalid')) fold.open = true;
    if (field)
      setProblem(SETUP_TEXT.badField({ field: field.labels?.[0]?.textContent ?? '', cause: field.validationMessage }));
  };
  return (
    <form
      ref={element}
      class="card narrow setup"
      onSubmit={submit}
      onInvalidCapture={showFault}
      onInput={() => setProblem('')}
    >
      <h1>{title}</h1>
      {children}
      <Banner look="problem" text={problem} />
      <button class="primary large">{isLoading ? COMMON_TEXT.loadingWords : (button ?? SETUP_TEXT.begin)}</button>
    </form>
  );
}
