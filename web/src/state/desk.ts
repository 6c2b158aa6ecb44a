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
import { explain, tell } from "./notice";
import { chosenTab, chosenTool, dialog } from "./panels";
import { board, hands, isArchive, origins, place, text, title, unwritten } from "./record";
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
  batch(() => {
    dialog.value = undefined;
    chosenTool.value = "play";
    showDraft(next);
  });
  if (isArchive.value) chosenTab.value = "records";
  keep();
}

function showDraft(next: Draft): void {
  const earlier = states.get(next.id);
  const state = earlier?.doc.toString() === next.text ? earlier : stateOf(next.text);
  batch(() => {
    hands.value = next.hands ?? {};
    unwritten.value = next.unwritten ?? {};
    origins.value = next.origins ?? [];
    opponent.value = next.opponent;
    show(state, next.at, changesOf(next));
    draft.value = { ...next, text: text.value, hands: hands.value, unwritten: unwritten.value };
  });
}

/** Opens a text as a new draft, beside the others. */
export function openText(opened: string, details: Partial<Draft> = {}): void {
  const fresh = { id: newId(), text: opened, title: "", at: { cursor: 0 }, changed: Date.now() };
  openDraft({ ...fresh, ...details });
}

/** The same, but a draft that came from the same file or example and is unchanged is taken up again. */
export function reopenText(opened: string, details: Partial<Draft>): void {
  const isTwin = ({ text, fileName, example, isUnused }: Draft): boolean =>
    text === opened && fileName === details.fileName && example === details.example && !isUnused;
  openText(opened, {
    ...allDrafts().find(isTwin),
    at: { cursor: 0 },
    changed: Date.now(),
    ...details,
  });
}

/** Shows what another tab has made of the open draft. */
export function catchUp(): void {
  const own = draft.value;
  const stored = own && load(own.id);
  if (!stored) return;
  const aside = ({ hands = {}, unwritten = {} }: Draft) => JSON.stringify([hands, unwritten]);
  if (stored.text !== own.text) showDraft({ ...stored, at: place.value });
  else if (aside(stored) !== aside(own))
    batch(() => {
      hands.value = stored.hands ?? {};
      unwritten.value = stored.unwritten ?? {};
      draft.value = { ...own, hands: hands.value, unwritten: unwritten.value };
    });
}

/** This tab's draft, or else the last that any tab had open. */
export function lastDraft(): Draft | undefined {
  return load(read("open", "sessionStorage") ?? "") ?? load(read("open") ?? "");
}

export function dropNotes(): void {
  draft.value = draft.value && { ...draft.value, notes: undefined };
  keep();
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
    const [kept, now] = [draft.peek(), [text.value, hands.value, unwritten.value]];
    const before = [kept?.text, kept?.hands, kept?.unwritten];
    if (now.some((part, index) => part !== before[index])) untracked(keep);
  });
  for (const event of ["storage", "focus", "pageshow"]) addEventListener(event, catchUp);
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
  // Another tab may have changed it a moment ago. Neither writes over the other's work.
  const isOvertaken = (load(old.id)?.text ?? old.text) !== old.text;
  if (isOvertaken && !isEdited) return;
  const kept: Draft = {
    ...old,
    ...(isEdited && { text: text.value, changed: Date.now(), example: undefined, isUnused: false }),
    id: isOvertaken ? newId() : old.id,
    file: old.file && { ...old.file, changes: sinceOpened.value.toJSON() },
    at: place.value,
    hands: hands.value,
    unwritten: unwritten.value,
    origins: origins.value,
    title: title.value,
    opponent: opponent.value,
  };
  draft.value = kept;
  isStored.value = store(kept) && !hasUnstored();
  if (isOvertaken) explain([words.value.notices.forked]);
  write("open", kept.id);
  write("open", kept.id, "sessionStorage");
}

function leave(): void {
  keep();
  const left = draft.value;
  if (!left) return;
  states.set(left.id, editor.state);
  const kept = load(left.id);
  if (!kept || Object.keys({ ...kept.hands, ...kept.unwritten }).length > 0) return;
  // An emptied text can still be brought back by undo.
  if (kept.example || kept.isUnused || (kept.text.trim() === "" && !canUndo.value)) forget(kept.id);
}
