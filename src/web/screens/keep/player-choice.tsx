import type { JSX } from 'preact';
import { Field } from '../../parts/fields';

interface PlayerChoiceProps {
  label: string;
  players: readonly { name: string }[];
  value: number;
  onChange: (player: number) => void;
  /** A player who cannot be chosen. */
  except?: number;
}

export function PlayerChoice({ label, players, value, onChange, except }: PlayerChoiceProps): JSX.Element {
  return (
    <Field label={label}>
      {(id) => (
        <select id={id} value={value} onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}>
          {players.map(
            ({ name }, seat) =>
              seat !== except && (
                <option value={seat} key={seat}>
                  {name}
                </option>
              ),
          )}
        </select>
      )}
    </Field>
  );
}
