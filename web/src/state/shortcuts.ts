// Keys, drops and pastes that are meant for the page as a whole.

import { filesIn, textIn } from "../text/transfer";
import { analyse, play } from "./analysis";
import { type Direction, goTo, randomSeed, redo, stepTowards, undo } from "./commands";
import { print, save } from "./exports";
import { awaitsDice, selected } from "./gestures";
import { attempt, dismiss } from "./notice";
import { openBytes, openFiles, openLink } from "./opening";
import { dialog } from "./panels";

const go = (direction: Direction) => () => goTo(stepTowards(direction));

/** These work while typing too. */
const ANYWHERE: Record<string, () => void> = {
  "Control+s": save,
  "Control+p": () => attempt(() => print("marked")),
  Escape: () => {
    selected.value = undefined;
    dismiss();
  },
};

const OUTSIDE_FIELDS: Record<string, () => void> = {
  ArrowLeft: go("previous"),
  ArrowRight: go("next"),
  "Shift+ArrowLeft": go("previousDiagram"),
  "Shift+ArrowRight": go("nextDiagram"),
  Home: go("start"),
  End: go("end"),
  "Control+z": undo,
  "Control+y": redo,
  "Control+Shift+z": redo,
  d: () => awaitsDice.value && play({ do: "throw", with: randomSeed() }),
  h: () => analyse({ do: "hint" }),
};

const isInField = ({ target }: Event): boolean =>
  target instanceof Element && Boolean(target.closest("input, textarea, select, .cm-editor"));

function onKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey || dialog.value) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const control = event.ctrlKey || event.metaKey ? "Control+" : "";
  const name = control + (event.shiftKey ? "Shift+" : "") + key;
  const action = ANYWHERE[name] ?? (isInField(event) ? undefined : OUTSIDE_FIELDS[name]);
  if (action) event.preventDefault();
  action?.();
  // A digit begins the dice, wherever the focus is.
  if (/^\d$/.test(key) && !control && !isInField(event))
    document.getElementById("typed-dice")?.focus();
}

/** Files open wherever they land, and so does text that lands in no field. */
function receive(event: DragEvent | ClipboardEvent): void {
  const [files, text] = [filesIn(event), textIn(event)];
  if (files.length > 0) openFiles(files);
  else if (text && !isInField(event)) attempt(() => openBytes(new TextEncoder().encode(text)));
  else return;
  event.preventDefault();
}

export function listen(): void {
  addEventListener("keydown", onKey);
  addEventListener("paste", receive);
  addEventListener("drop", receive);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("hashchange", () => attempt(openLink));
}
