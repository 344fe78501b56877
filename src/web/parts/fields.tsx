// The parts that the set-up screens are made of. Their values are read from the form when it is sent.
import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { botName, toldApart } from '../../session/seats';
import { goTo } from '../app/routes';
import { Slot, type Kind } from '../client/local/storage';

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

export function Choice({
  label,
  name,
  options,
}: {
  label: string;
  name: string;
  options: Record<string, string>;
}): JSX.Element {
  return (
    <Field label={label}>
      {(id) => (
        <select id={id} name={name}>
          {Object.entries(options).map(([value, text]) => (
            <option value={value} key={value}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Amount({
  label,
  name,
  ...limits
}: {
  label: string;
  name: string;
  defaultValue: number;
  min: number;
  max: number;
}): JSX.Element {
  return <Field label={label}>{(id) => <input id={id} name={name} type="number" required {...limits} />}</Field>;
}

export function levelChoices(person: string, levels: readonly string[]): Record<string, string> {
  return Object.fromEntries([['', person], ...levels.map((level) => [level, `Computer: ${level}`])]);
}

export function SeatCount({
  count,
  most,
  onChange,
}: {
  count: number;
  most: number;
  onChange: (count: number) => void;
}): JSX.Element {
  return (
    <div class="links" data-repeats>
      <button type="button" class="quiet" disabled={count === most} onClick={() => onChange(count + 1)}>
        Add a player
      </button>
      <button type="button" class="quiet" disabled={count === 2} onClick={() => onChange(count - 1)}>
        Remove one
      </button>
    </div>
  );
}

export function PlayerFields({ levels, most }: { levels: readonly string[]; most: number }): JSX.Element {
  const [count, setCount] = useState(2);
  return (
    <fieldset>
      <legend>Players</legend>
      {Array.from({ length: count }, (_, seat) => (
        <div class={levels.length > 0 ? 'pair' : ''} key={seat}>
          <Field label={`Player ${seat + 1} name`}>
            {(id) => <input id={id} name="name" maxLength={100} autocomplete="off" />}
          </Field>
          {levels.length > 0 && (
            <Choice label={`Player ${seat + 1} is`} name="level" options={levelChoices('A person', levels)} />
          )}
        </div>
      ))}
      <SeatCount count={count} most={most} onChange={setCount} />
    </fieldset>
  );
}

export function readPlayers<Level extends string>(form: FormData): { names: string[]; computers: (Level | null)[] } {
  const computers = form.getAll('level').map((level) => (level as Level) || null);
  const standIn = (seat: number): string => (computers[seat] ? botName(computers[seat]) : `Player ${seat + 1}`);
  return { names: toldApart(form.getAll('name').map((name, seat) => String(name).trim() || standIn(seat))), computers };
}

/** Stores a new game in this browser, and goes to it. */
export const openAs =
  (kind: Kind) =>
  ({ save }: { save: string }): void => {
    const slot = new Slot(kind);
    slot.write(save);
    goTo(kind, slot.id);
  };

interface SetupFormProps<Begun> {
  title: string;
  begin: (form: FormData) => Promise<Begun>;
  open: (begun: Begun) => void;
  button?: string;
  children: ComponentChildren;
}

export function SetupForm<Begun>({
  title,
  begin,
  open,
  button = 'Begin',
  children,
}: SetupFormProps<Begun>): JSX.Element {
  const [problem, setProblem] = useState('');
  const [isLoading, setLoading] = useState(false);
  const submit = async (event: JSX.TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    if (isLoading) return;
    setLoading(true);
    const form = event.currentTarget;
    try {
      const begun = await begin(new FormData(form));
      // Someone who has left while the words were loading is in another game by now.
      if (form.isConnected) open(begun);
    } catch (error) {
      setProblem((error as Error).message);
      setLoading(false);
    }
  };
  return (
    <form class="card narrow setup" onSubmit={submit}>
      <h1>{title}</h1>
      {children}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <button class="primary large">{isLoading ? 'Loading the words…' : button}</button>
    </form>
  );
}
