// Colours and underlines in the text. All their places come from the library.

import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { type EditorState, StateEffect, StateField, type TransactionSpec } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Fault, TextEdit, View } from "#binding";
import { words } from "../state/settings";

const setColours = StateEffect.define<DecorationSet>();

export const markup = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (colours, change) =>
    change.effects.find((effect) => effect.is(setColours))?.value ?? colours.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

export function markUp(
  state: EditorState,
  view: View | undefined,
  fix: (edit: TextEdit) => void,
): TransactionSpec[] {
  const current = view?.steps[view.current];
  const spans = [...(view?.spans ?? []), ...(current ? [{ ...current, kind: "current" }] : [])];
  const colours = spans
    .filter(({ from, to }) => from < to)
    .map(({ from, to, kind }) => Decoration.mark({ class: `is-${kind}` }).range(from, to));
  const faults = view?.faults.filter(({ severity }) => severity !== "note") ?? [];
  return [
    { effects: setColours.of(Decoration.set(colours, true)) },
    setDiagnostics(
      state,
      faults.map((fault) => underline(fault, fix)),
    ),
  ];
}

function underline(fault: Fault, fix: (edit: TextEdit) => void): Diagnostic {
  const edit = fault.fix;
  return {
    from: fault.from,
    to: fault.to,
    severity: fault.severity === "error" ? "error" : "warning",
    message: [fault.message, ...fault.details].join("\n"),
    actions: edit ? [{ name: words.peek().text.fix, apply: () => fix(edit) }] : [],
  };
}
