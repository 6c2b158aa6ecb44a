// Changes to the record, and steps through it.

import { redo as redoText, undo as undoText } from "@codemirror/commands";
import type { Transaction } from "@codemirror/state";
import type { Command, ListedStep, TextEdit } from "#binding";
import { withText } from "../library/library";
import { editor, type Grouping, moveTo } from "../text/editor";
import { dismiss, reasonOf, refuse } from "./notice";
import { ask, at, step, view } from "./record";
import { language, words } from "./settings";

/** Whether it was done. If not, the user has been told why. */
export function run(command: Command, grouping?: Grouping): boolean {
  dismiss();
  try {
    const done = ask((handle) => handle.run(at.value, command));
    moveTo(done.focus, done.edits, grouping);
    return true;
  } catch (reason) {
    const tidy = () => run({ do: "tidy" }) && run(command);
    const why = grouping === "typed" ? words.value.notices.notWritten(reasonOf(reason)) : reason;
    refuse(why, worksOnceTidy(command) ? tidy : undefined);
    return false;
  }
}

/** A pasted layout must become notation first, and that is not done unasked. */
function worksOnceTidy(command: Command): boolean {
  try {
    const { focus, edits } = ask((handle) => handle.run(at.value, { do: "tidy" }));
    if (edits.length === 0) return false;
    const tidied = editor.state.changes(edits).apply(editor.state.doc).toString();
    withText(tidied, language.value, (handle) => handle.run(focus, command));
    return true;
  } catch {
    return false;
  }
}

export function applyFix(fix: TextEdit): void {
  run({ do: "fix", with: fix });
}

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** A turn that is still in hand goes first, a move at a time. */
export function undo(): void {
  dismiss();
  const { hand, ...place } = at.value;
  if (!hand) undoText(editor);
  else if (hand.moves.length === 0) moveTo(place);
  else moveTo({ ...place, hand: { ...hand, moves: hand.moves.slice(0, -1) } });
}

/** Ends where the edit does, so that the board shows a turn that has come back. */
export function redo(): void {
  dismiss();
  const dispatch = (redone: Transaction): void => {
    editor.dispatch(redone);
    redone.changes.iterChangedRanges((_from, _to, _newFrom, cursor) => moveTo({ cursor }));
  };
  redoText({ state: editor.state, dispatch });
}

export function goTo(target: ListedStep | undefined): void {
  if (!target) return;
  dismiss();
  moveTo({ cursor: target.to, step: target.address });
}

export type Direction = "start" | "previous" | "next" | "end" | "previousDiagram" | "nextDiagram";

/** The step that lies that way along the line on show, if one does. */
export function stepTowards(direction: Direction): ListedStep | undefined {
  const line = (onward: (from: ListedStep) => number | null | undefined): ListedStep[] => {
    const after = (from: ListedStep | undefined) => from && view.value?.steps[onward(from) ?? -1];
    const steps: ListedStep[] = [];
    for (let next = after(step.value); next; next = after(next)) steps.push(next);
    return steps;
  };
  const isBack = direction === "start" || direction.startsWith("previous");
  const steps = line((from) => (isBack ? from.previous : from.next[0]));
  if (direction.endsWith("Diagram")) return steps.find(({ caption }) => caption != null);
  return direction === "start" || direction === "end" ? steps.at(-1) : steps[0];
}
