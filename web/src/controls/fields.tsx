import type { InputHTMLAttributes, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { Faults } from './form.js';
import { useFieldId } from './use-field-id.js';

interface Named {
  name: string;
  label: string;
}

/** Each value with its words, in order. */
export type Choices = readonly (readonly [value: string | number, label: string])[];

export function Field({
  label,
  hint,
  ...input
}: Named & { hint?: string } & InputHTMLAttributes): JSX.Element {
  const id = useFieldId();
  const fault = useContext(Faults)[input.name];
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        required
        aria-invalid={Boolean(fault)}
        aria-describedby={`${id}-note`}
        {...input}
      />
      <div id={`${id}-note`}>
        {fault ? (
          <p class="refusal" role="alert">
            {fault}
          </p>
        ) : (
          hint && <p class="hint">{hint}</p>
        )}
      </div>
    </div>
  );
}

export function TextArea({
  name,
  label,
  initial,
  most,
}: Named & { initial?: string; most: number }): JSX.Element {
  const id = useFieldId();
  const fault = useContext(Faults)[name];
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        name={name}
        rows={3}
        maxLength={most}
        defaultValue={initial}
        aria-invalid={Boolean(fault)}
      />
      {fault && (
        <p class="refusal" role="alert">
          {fault}
        </p>
      )}
    </div>
  );
}

export function CurrentPassword({ label = 'Your password' }: { label?: string }): JSX.Element {
  return <Field name="password" label={label} type="password" autocomplete="current-password" />;
}

export function NewPassword({ name, label }: Named): JSX.Element {
  return (
    <Field
      name={name}
      label={label}
      type="password"
      autocomplete="new-password"
      hint="Eight characters or more."
    />
  );
}

interface SelectProps extends Named {
  choices: Choices;
  initial?: string | number;
  onPick?: (value: string) => void;
}

export function Select({ name, label, choices, initial, onPick }: SelectProps): JSX.Element {
  const id = useFieldId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} name={name} onChange={({ currentTarget }) => onPick?.(currentTarget.value)}>
        {choices.map(([value, words]) => (
          <option key={value} value={value} selected={value === initial ? true : undefined}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Check({
  name,
  label,
  value = 'on',
  initial,
}: Named & { value?: string; initial?: boolean }): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" name={name} value={value} defaultChecked={initial} />
      {label}
    </label>
  );
}
