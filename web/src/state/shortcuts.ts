// Keys, drops and pastes that are meant for the page as a whole.

import { withText } from "../library/library";
import { editor } from "../text/editor";
import { filesIn, folderIn, textIn } from "../text/transfer";
import { analyse, play } from "./analysis";
import { type Direction, go, goToFault, randomSeed, redo, undo } from "./commands";
import { draft } from "./desk";
import { fillPaper, save } from "./exports";
import { awaitsDice, selected } from "./gestures";
import { attempt, dismiss } from "./notice";
import { openBytes, openFiles, openFolder, openLink } from "./opening";
import { dialog } from "./panels";
import { text } from "./record";
import { language } from "./settings";

const going = (direction: Direction) => () => go(direction);

/** These work while typing too. */
const ANYWHERE: Record<string, () => void> = {
  "Control+s": save,
  Escape: () => {
    selected.value = undefined;
    dismiss();
  },
};

const OUTSIDE_FIELDS: Record<string, () => void> = {
  ArrowLeft: going("previous"),
  ArrowRight: going("next"),
  "Shift+ArrowLeft": going("previousDiagram"),
  "Shift+ArrowRight": going("nextDiagram"),
  Home: going("start"),
  End: going("end"),
  "Control+z": undo,
  "Control+y": redo,
  "Control+Shift+z": redo,
  d: () => awaitsDice.value && play({ do: "throw", with: randomSeed() }),
  h: () => analyse({ do: "hint" }),
};

const isIn = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && Boolean(target.closest(selector));
const isInField = (event: Event): boolean => isIn(event, "input, textarea, select, .cm-editor");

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

/** Whether it is a few words with no turn in them, such as a comment. */
function isFragment(pasted: string): boolean {
  const LONGEST = 500;
  if (pasted.length > LONGEST || pasted.trim().includes("\n")) return false;
  return withText(pasted, language.value, (own) => own.view({ cursor: 0 })).steps.length < 2;
}

/** Nobody means to paste a game into an example, nor JSON into the notation. */
function opensOnItsOwn(pasted: string): boolean {
  const isJson = /^[\s[]*\{\s*"/.test(pasted) && pasted.includes('"version"');
  if (isJson || text.value.trim() === "") return true;
  return Boolean(draft.value?.example) && !isFragment(pasted);
}

/** Files open wherever they land, and so does text that is meant for no field. */
function receive(event: DragEvent | ClipboardEvent): void {
  const [folder, files, brought] = [folderIn(event), filesIn(event), textIn(event)];
  const isPastedInText = event.type === "paste" && isIn(event, ".cm-editor");
  if (folder) attempt(async () => openFolder(await folder[1], folder[0]));
  else if (files.length > 0) openFiles(files);
  else if (brought && (isPastedInText ? opensOnItsOwn(brought) : !isInField(event)))
    attempt(() => openBytes(new TextEncoder().encode(brought)));
  else {
    const { from, to } = editor.state.selection.main;
    if (isPastedInText && to - from === text.value.length) setTimeout(goToFault);
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}

export function listen(): void {
  addEventListener("keydown", onKey);
  // These come before the editor's own.
  addEventListener("paste", receive, { capture: true });
  addEventListener("drop", receive, { capture: true });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("hashchange", () => attempt(openLink));
  addEventListener("beforeprint", fillPaper);
}
