import type { JSX } from "preact";
import { words } from "../state/settings";

/** A message of the library, which quotes in backticks. Where it names a command, we name the button. */
export function Said({ words: message }: { words: string }): JSX.Element {
  const buttons = new Map([
    ["lympold fmt", words.value.game.tidy],
    ["lympold repair", words.value.text.repair],
  ]);
  const quote = (part: string): JSX.Element =>
    buttons.has(part) ? <q>{buttons.get(part)}</q> : <code>{part}</code>;
  return <>{message.split(/`([^`]+)`/).map((part, index) => (index % 2 ? quote(part) : part))}</>;
}
