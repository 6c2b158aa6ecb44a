import type { JSX } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  label: string;
  onClick: () => unknown;
  icon?: IconName;
  /** A `bare` one shows only its icon. */
  look?: "main" | "quiet" | "bare";
  isDisabled?: boolean;
  isPressed?: boolean;
}

export function Button({ label, onClick, icon, look, isDisabled, isPressed }: Props): JSX.Element {
  const name = look === "bare" ? label : undefined;
  // The second click of a double would fall on whatever takes this one's place, such as the next Fix.
  const isRepeat = ({ detail }: MouseEvent): boolean => look === "main" && detail > 1;
  // Not `disabled`, which would take the keyboard's focus away at the end of a game.
  return (
    <button
      type="button"
      class={`button ${look ?? ""}`}
      title={name}
      aria-label={name}
      aria-disabled={isDisabled}
      aria-pressed={isPressed}
      onClick={(event) => isDisabled || isRepeat(event) || onClick()}
    >
      {icon && <Icon name={icon} />}
      {!name && <span>{label}</span>}
    </button>
  );
}
