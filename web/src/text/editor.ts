// The text editor. It owns the text and its history: the board changes the record only through it.

import {
  defaultKeymap,
  history,
  historyKeymap,
  invertedEffects,
  isolateHistory,
  redoDepth,
  undoDepth,
} from "@codemirror/commands";
import {
  Annotation,
  ChangeSet,
  Compartment,
  EditorState,
  type Extension,
  StateEffect,
  type Text,
  type Transaction,
} from "@codemirror/state";
import {
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
  type ViewUpdate,
} from "@codemirror/view";
import { batch, signal } from "@preact/signals";
import type { Edit, Focus, Origin } from "#binding";
import { call } from "../library/library";
import { dismiss, refuse } from "../state/notice";
import { hold, origins, place, text } from "../state/record";
import { words } from "../state/settings";
import { markup } from "./markup";

export const editor = new EditorView();
export const canUndo = signal(false);
export const canRedo = signal(false);
/** All that has changed since the text was opened from its file. */
export const sinceOpened = signal(ChangeSet.empty(0));

/** Says more of the place than the cursor can. */
const arrival = Annotation.define<Focus>();
/** Where a change was made and where it led. Undo and redo go back there, even within a variation. */
const journey = StateEffect.define<{ from: Focus; to: Focus }>();
const journeysOf = ({ effects }: Transaction) =>
  effects.flatMap((effect) => (effect.is(journey) ? effect.value : []));

function wayBack(change: Transaction): StateEffect<unknown>[] {
  const journeys = journeysOf(change);
  const [first, last] = [journeys[0], journeys.at(-1)];
  return first && last ? [journey.of({ from: last.to, to: first.from })] : [];
}

const wording = new Compartment();

export function stateOf(doc: string): EditorState {
  const extensions = [
    history({ minDepth: 1000 }),
    keymap.of([...defaultKeymap, ...historyKeymap]),
    lineNumbers(),
    highlightSpecialChars(),
    EditorView.lineWrapping,
    EditorView.updateListener.of(publish),
    invertedEffects.of(wayBack),
    EditorState.transactionFilter.of((change) =>
      change.docChanged && isTooLarge(change.newDoc) ? [] : change,
    ),
    markup,
    wording.of(ownWords()),
  ];
  return EditorState.create({ doc, extensions });
}

export function show(state: EditorState, where: Focus, changes?: ChangeSet): void {
  batch(() => {
    editor.setState(state);
    sinceOpened.value = changes ?? ChangeSet.empty(state.doc.length);
    text.value = state.doc.toString();
    renewWords();
    moveTo(where);
  });
}

export function renewWords(): void {
  editor.dispatch({ effects: wording.reconfigure(ownWords()) });
}

/** For edits that are undone together. CodeMirror joins a composition to any edit before it. */
const USER_EVENTS = { typed: "input.type", withLast: "input.type.compose" };
export type Grouping = keyof typeof USER_EVENTS;

/** Goes to a place, after any edits, and takes up its dice if it has any. */
export function moveTo(where: Focus, edits: Edit[] = [], grouping?: Grouping): void {
  const changes = editor.state.changes(edits);
  const to = { cursor: Math.min(where.cursor, changes.newLength), step: where.step };
  batch(() => {
    editor.dispatch({
      changes,
      selection: { anchor: to.cursor },
      userEvent: grouping && USER_EVENTS[grouping],
      effects: changes.empty ? [] : journey.of({ from: place.peek(), to }),
      annotations: [arrival.of(to), ...(grouping ? [] : [isolateHistory.of("full")])],
    });
    if (where.hand) hold(where.hand);
  });
  showCursor();
}

/**
 * CodeMirror's own way would scroll the whole page, and take the board out of sight. A line that is
 * not drawn yet has only a rough place, so it looks again in the next frames.
 */
export function showCursor(framesLeft = 4): void {
  requestAnimationFrame(() => {
    if (!editor.dom.isConnected) return;
    const { head } = editor.state.selection.main;
    const exact = editor.coordsAtPos(head);
    const rough = editor.documentTop + editor.lineBlockAt(head).top;
    const { top, bottom } = exact ?? { top: rough, bottom: rough };
    const room = editor.scrollDOM.getBoundingClientRect();
    if (top < room.top || bottom > room.bottom) {
      editor.scrollDOM.scrollTop += top - room.top - room.height / 3;
      // An editor that has only just come into view does not yet heed its scrolling.
      editor.requestMeasure();
    }
    if (framesLeft > 0) showCursor(framesLeft - 1);
  });
}

function publish({ state, changes, docChanged, selectionSet, transactions }: ViewUpdate): void {
  if (!docChanged && !selectionSet) return;
  const given = transactions
    .map((change) => change.annotation(arrival) ?? journeysOf(change).at(-1)?.to)
    .findLast(Boolean);
  const moved = ({ from, to, file }: Origin): Origin => ({
    from: changes.mapPos(from, 1),
    to: changes.mapPos(to, -1),
    file,
  });
  batch(() => {
    if (docChanged) sinceOpened.value = sinceOpened.peek().compose(changes);
    if (docChanged) origins.value = origins.peek().map(moved);
    if (docChanged) text.value = state.doc.toString();
    if (docChanged && !given) dismiss();
    place.value = given ?? { cursor: state.selection.main.head };
    canUndo.value = undoDepth(state) > 0;
    canRedo.value = redoDepth(state) > 0;
  });
}

function isTooLarge(doc: Text): boolean {
  const most = call(({ mostBytes }) => mostBytes());
  // One unit of UTF-16 takes at most three bytes.
  if (3 * doc.length <= most || new Blob([doc.toString()]).size <= most) return false;
  refuse(words.peek().notices.tooLarge(most));
  return true;
}

function ownWords(): Extension {
  const { label, empty } = words.peek().text;
  return [EditorView.contentAttributes.of({ "aria-label": label }), placeholder(empty)];
}
