// The draft that is open: changing to another, and keeping it as it changes.

import type { EditorState } from "@codemirror/state";
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Side } from "#binding";
import { canUndo, editor, show, sinceOpened, stateOf } from "../text/editor";
import {
  allDrafts,
  changesOf,
  type Draft,
  forget,
  hasUnstored,
  load,
  newId,
  store,
} from "./drafts";
import { tell } from "./notice";
import { chosenTab, chosenTool, dialog } from "./panels";
import { at, board, text, title, view } from "./record";
import { words } from "./settings";
import { read, write } from "./storage";

/** As it was last kept. */
export const draft = signal<Draft | undefined>(undefined);
export const isStored = signal(true);
export const opponent = signal<Side | undefined>(undefined);
export const isEnginesTurn = computed(
  () => opponent.value !== undefined && board.value?.toPlay === opponent.value,
);

/** Each draft's history, so that undo still works on coming back to it. */
const states = new Map<string, EditorState>();

export function openDraft(next: Draft): void {
  leave();
  const earlier = states.get(next.id);
  const state = earlier?.doc.toString() === next.text ? earlier : stateOf(next.text);
  batch(() => {
    draft.value = { ...next, text: state.doc.toString() };
    opponent.value = next.opponent;
    dialog.value = undefined;
    chosenTool.value = "play";
    show(state, next.at, changesOf(next));
  });
  if ((view.value?.record.count ?? 1) > 1) chosenTab.value = "records";
  keep();
}

/** Opens a text beside the other drafts, or the draft that already has it. */
export function openText(opened: string, details: Partial<Draft> = {}): void {
  const twin = allDrafts().find((other) => other.text === opened);
  const fresh = { id: newId(), text: opened, title: "", ...twin };
  openDraft({ ...fresh, at: { cursor: 0 }, changed: Date.now(), opponent: undefined, ...details });
}

/** This tab's draft, or else the last that any tab had open. */
export function lastDraft(): Draft | undefined {
  return load(read("open", "sessionStorage") ?? "") ?? load(read("open") ?? "");
}

export function deleteDraft(deleted: Draft, afterUndo: () => void): void {
  forget(deleted.id);
  tell(words.value.notices.deleted, () => {
    store(deleted);
    afterUndo();
  });
}

export function keepDrafts(): void {
  effect(() => {
    if (text.value !== draft.peek()?.text) untracked(keep);
  });
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", keep);
  addEventListener("beforeunload", (event) => {
    if (hasUnstored()) event.preventDefault();
  });
}

function keep(): void {
  const old = draft.value;
  if (!old) return;
  const isEdited = text.value !== old.text;
  // Another tab may have the same draft open. Neither writes over the other's work.
  const isOvertaken = (load(old.id)?.text ?? old.text) !== old.text;
  if (isOvertaken && !isEdited) return;
  const kept: Draft = {
    ...old,
    ...(isEdited && { text: text.value, changed: Date.now(), example: undefined, isUnused: false }),
    id: isOvertaken ? newId() : old.id,
    file: old.file && { ...old.file, changes: sinceOpened.value.toJSON() },
    at: at.value,
    title: title.value,
    opponent: opponent.value,
  };
  draft.value = kept;
  isStored.value = store(kept) && !hasUnstored();
  write("open", kept.id);
  write("open", kept.id, "sessionStorage");
}

function leave(): void {
  keep();
  const left = draft.value;
  if (!left) return;
  states.set(left.id, editor.state);
  const kept = load(left.id);
  // An emptied text can still be brought back by undo.
  if (kept?.example || kept?.isUnused || (kept?.text.trim() === "" && !canUndo.value))
    forget(left.id);
}
