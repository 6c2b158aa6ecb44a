import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface FieldProps {
  label: string;
  value: string;
  /** Says whether the record took it. */
  onInput: (typed: string) => boolean;
  lines?: number;
}

/** Writes to the record at each key, but keeps what is being typed, blanks and all, and what was refused. */
export function Field({ label, value, onInput, lines = 1 }: FieldProps): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; isTaken: boolean }>();
  const shared = {
    value: typed?.text ?? value,
    onBlur: () => typed?.isTaken && setTyped(undefined),
    "aria-invalid": typed?.isTaken === false,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => {
      setTyped({ text: currentTarget.value, isTaken: onInput(currentTarget.value) });
    },
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is a control
    <label class="field">
      <span>{label}</span>
      {lines > 1 ? <textarea rows={lines} {...shared} /> : <input type="text" {...shared} />}
    </label>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  choices: { value: T; label: string }[];
  onChange: (value: T) => unknown;
}

export function Choice<T>({ label, value, choices, onChange }: ChoiceProps<T>): JSX.Element {
  const index = choices.findIndex((choice) => choice.value === value);
  const choose = ({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void => {
    const chosen = choices[select.selectedIndex];
    // The change may be refused, so only a new `value` moves it.
    select.selectedIndex = index;
    if (chosen) onChange(chosen.value);
  };
  return (
    <label class="field">
      <span>{label}</span>
      <select value={index} onChange={choose}>
        {choices.map((choice, number) => (
          <option key={choice.label} value={number}>
            {choice.label}
          </option>
        ))}
      </select>
    </label>
  );
}
