// Changes to the record, and steps through it.

import { redo as redoText, undo as undoText } from "@codemirror/commands";
import { batch } from "@preact/signals";
import type { Command, Focus, ListedStep, Listing, TextEdit } from "#binding";
import { withText } from "../library/library";
import { editor, type Grouping, moveTo } from "../text/editor";
import { dismiss, reasonOf, refuse } from "./notice";
import { ask, at, hold, isSequence, origins, step, text, view } from "./record";
import { language, words } from "./settings";

/** These use up the dice in hand, or take others. */
const PLAYS: Command["do"][] = ["move", "play", "reply", "roll", "throw"];

/** Whether it was done. If not, the user has been told why. */
export function run(command: Command, grouping?: Grouping): boolean {
  dismiss();
  try {
    const done = ask((handle) => handle.run(at.value, command));
    batch(() => {
      if (PLAYS.includes(command.do)) hold(undefined);
      moveTo(done.focus, done.edits, grouping);
    });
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

/** Runs commands as one change, for as long as `next` gives one. */
export function runAll(next: () => Command | undefined): void {
  let grouping: Grouping | undefined;
  for (let command = next(); command && run(command, grouping); command = next())
    grouping = "withLast";
}

export function makeMainLine(): void {
  runAll(() => (step.value?.depth ? { do: "promote" } : undefined));
}

export function applyFix(fix: TextEdit): void {
  run({ do: "fix", with: fix });
}

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** A turn that is still in hand goes first, a move at a time. */
export function undo(): void {
  dismiss();
  const { hand } = at.value;
  if (!hand) undoText(editor);
  else hold(hand.moves.length > 0 ? { ...hand, moves: hand.moves.slice(0, -1) } : undefined);
}

export function redo(): void {
  dismiss();
  redoText(editor);
}

export function goTo(target: ListedStep | undefined): void {
  if (!target) return;
  dismiss();
  moveTo({ cursor: target.to, step: target.address });
}

export const stepAt = (address: string | undefined): ListedStep | undefined =>
  view.value?.steps.find((listed) => listed.address === address);

/** Goes to the record's first error, or else to its first warning. */
export function goToFault(): void {
  const first = (wanted: string) => view.value?.faults.find(({ severity }) => severity === wanted);
  const fault = first("error") ?? first("warning");
  if (!fault) return;
  const faulty = first("error") && view.value?.steps.find(({ isFault }) => isFault);
  moveTo({ cursor: Math.min(fault.from + 1, fault.to), step: faulty?.address });
}

export const listings = (): Listing[] => ask((handle) => handle.listings(origins.value));
export const hasError = ({ verdict }: Listing): boolean =>
  !["legal", "irregular"].includes(verdict);

/** Goes to a record of the text, at its fault if it has one. */
export function goToRecord(listed: Listing | undefined): void {
  if (!listed) return;
  moveTo({ cursor: listed.from });
  goToFault();
}

/** The next record with an error, or if there is none, with a warning. */
export function nextFaulty(): Listing | undefined {
  const [all, after] = [listings(), (view.value?.record.index ?? 0) + 1];
  const inTurn = [...all.slice(after), ...all.slice(0, after)];
  return inTurn.find(hasError) ?? inTurn.find(({ warnings }) => warnings > 0);
}

export type Direction = "start" | "previous" | "next" | "end" | "previousDiagram" | "nextDiagram";

export function go(direction: Direction): void {
  const target = towards(direction);
  if (!target) return;
  dismiss();
  moveTo(target);
}

const isBack = (direction: Direction): boolean =>
  direction === "start" || direction.startsWith("previous");

/** The place that lies that way, if one does: a step of the line on show, or a sketch of a sequence. */
export function towards(direction: Direction): Focus | undefined {
  if (!view.value || !isSequence.value) {
    const target = stepTowards(direction);
    return target && { cursor: target.to, step: target.address };
  }
  const { index, count, from, to } = view.value.record;
  if (isBack(direction))
    return index > 0 ? { cursor: direction === "start" ? 0 : from - 1 } : undefined;
  return index + 1 < count ? { cursor: direction === "end" ? text.value.length : to } : undefined;
}

function stepTowards(direction: Direction): ListedStep | undefined {
  const line = (onward: (from: ListedStep) => number | null | undefined): ListedStep[] => {
    const after = (from: ListedStep | undefined) => from && view.value?.steps[onward(from) ?? -1];
    const steps: ListedStep[] = [];
    for (let next = after(step.value); next; next = after(next)) steps.push(next);
    return steps;
  };
  const steps = line((from) => (isBack(direction) ? from.previous : from.next[0]));
  if (direction.endsWith("Diagram")) return steps.find(({ caption }) => caption != null);
  return direction === "start" || direction === "end" ? steps.at(-1) : steps[0];
}
