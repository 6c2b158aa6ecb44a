// The text editor. It owns the text and its history: the board changes the record only through it.

import {
  defaultKeymap,
  history,
  historyKeymap,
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
  type Text,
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
import type { Edit, Focus } from "#binding";
import { call } from "../library/library";
import { dismiss, refuse } from "../state/notice";
import { at, text } from "../state/record";
import { words } from "../state/settings";
import { markup } from "./markup";
import { filesIn } from "./transfer";

export const editor = new EditorView();
export const canUndo = signal(false);
export const canRedo = signal(false);
/** All that has changed since the text was opened from its file. */
export const sinceOpened = signal(ChangeSet.empty(0));

/** Says more of the place than the cursor can. */
const place = Annotation.define<Focus>();
const wording = new Compartment();

export function stateOf(doc: string): EditorState {
  const extensions = [
    history({ minDepth: 1000 }),
    keymap.of([...defaultKeymap, ...historyKeymap]),
    lineNumbers(),
    highlightSpecialChars(),
    EditorView.lineWrapping,
    EditorView.updateListener.of(publish),
    EditorView.domEventHandlers({
      drop: (event) => filesIn(event).length > 0,
      paste: (event) => filesIn(event).length > 0,
    }),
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

/** Goes to a place, after any edits. */
export function moveTo(where: Focus, edits: Edit[] = [], grouping?: Grouping): void {
  const changes = editor.state.changes(edits);
  const cursor = Math.min(where.cursor, changes.newLength);
  editor.dispatch({
    changes,
    selection: { anchor: cursor },
    userEvent: grouping && USER_EVENTS[grouping],
    annotations: [place.of({ ...where, cursor }), ...(grouping ? [] : [isolateHistory.of("full")])],
  });
  // CodeMirror's own way would scroll the whole page, and take the board out of sight.
  editor.requestMeasure({
    read: () => editor.lineBlockAt(editor.state.selection.main.head),
    write: ({ top, bottom }) => {
      const { scrollTop, clientHeight } = editor.scrollDOM;
      if (top < scrollTop || bottom > scrollTop + clientHeight) {
        editor.scrollDOM.scrollTop = top - clientHeight / 3;
      }
    },
  });
}

function publish({ state, changes, docChanged, selectionSet, transactions }: ViewUpdate): void {
  if (!docChanged && !selectionSet) return;
  const given = transactions.findLast((change) => change.annotation(place))?.annotation(place);
  batch(() => {
    if (docChanged) sinceOpened.value = sinceOpened.peek().compose(changes);
    if (docChanged) text.value = state.doc.toString();
    if (docChanged && !given) dismiss();
    at.value = given ?? { cursor: state.selection.main.head };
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
