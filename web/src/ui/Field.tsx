import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { unwritten, view, withEntry } from "../state/record";
import { words } from "../state/settings";
import { Button } from "./Button";

interface FieldProps {
  /** It tells the field from all others of the record. */
  name: string;
  label: string;
  value: string;
  /** Says whether the record took it. */
  onInput: (typed: string) => boolean;
  lines?: number;
}

/** Writes to the record at each key. It keeps what is being typed, blanks and all, and the draft keeps what was refused. */
export function Field({ name, label, value, onInput, lines = 1 }: FieldProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const key = `${view.value?.record.index} ${name}`;
  const refused = unwritten.value[key]?.trim() === value ? undefined : unwritten.value[key];
  const write = (text: string): void => {
    const isTaken = onInput(text);
    unwritten.value = withEntry(unwritten.value, key, isTaken ? undefined : text);
  };
  const shared = {
    value: typed ?? refused ?? value,
    onBlur: () => setTyped(undefined),
    "aria-invalid": refused !== undefined,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => {
      setTyped(currentTarget.value);
      write(currentTarget.value);
    },
  };
  return (
    <>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: either branch is a control */}
      <label class="field">
        <span>{label}</span>
        {lines > 1 ? <textarea rows={lines} {...shared} /> : <input type="text" {...shared} />}
      </label>
      {refused !== undefined && (
        <Button label={words.value.annotate.retry} onClick={() => write(refused)} />
      )}
    </>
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
