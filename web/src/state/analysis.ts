// What the jobs are for: answers to show, repairs to make, and the engine's turns.

import { computed, signal } from "@preact/signals";
import type { Answer, Command, Focus, Job } from "#binding";
import { type Grouping, moveTo } from "../text/editor";
import { randomSeed, run, undo } from "./commands";
import { isEnginesTurn, opponent } from "./desk";
import { start } from "./jobs";
import { notice, refuse, tell } from "./notice";
import { chosenTab, tab } from "./panels";
import { at, board, recordText, step, text, view } from "./record";
import { hasTutor, level } from "./settings";

interface Finding {
  job: Job;
  answer: Answer;
  /** What it is about. */
  record: string;
  at: Focus;
  /** Where that record began in its text. */
  from: number;
  /** The whole text, which is what its edits count in. */
  text: string;
}

const lastFinding = signal<Finding | undefined>(undefined);

const withoutEdits = (found: Finding): Finding => ({
  ...found,
  answer: { ...found.answer, edits: [] },
});

/** The last answer, while it is still about what is on show. A review is about every step. */
export const finding = computed(() => {
  const found = lastFinding.value;
  if (found?.record !== recordText.value || found.from !== view.value?.record.from)
    return undefined;
  const isHere =
    found.at.step === step.value?.address && found.at.hand?.dice === at.value.hand?.dice;
  if (!isHere && found.job.do !== "review") return undefined;
  return found.text === text.value ? found : withoutEdits(found);
});

/** The offer that the pointer or the focus is on. */
export const pointedOffer = signal(0);

/** The board with that offer's arrows, while no man has moved. */
export const offerDrawing = computed(() => {
  const offers = (tab.value === "analyse" && finding.value?.answer.offers) || [];
  return at.value.hand?.moves.length ? undefined : offers[pointedOffer.value]?.svg;
});

const subject = (): Omit<Finding, "job" | "answer"> => ({
  text: text.value,
  record: recordText.value,
  from: view.value?.record.from ?? 0,
  at: { ...at.value, step: step.value?.address },
});

export function analyse(job: Job): void {
  const about = subject();
  chosenTab.value = "analyse";
  lastFinding.value = undefined;
  pointedOffer.value = 0;
  start(job, (answer) => {
    lastFinding.value = { job, answer, ...about };
  });
}

/** Writes a review into the record, and keeps it on show. */
export function writeIn(found: Finding): void {
  const { edits } = found.answer;
  if (!edits[0]) return;
  moveTo({ cursor: edits[0].from, step: step.value?.address }, edits);
  lastFinding.value = { ...withoutEdits(found), ...subject() };
}

export function repair(): void {
  start({ do: "repair" }, ({ lines, edits }) => {
    if (!edits[0]) return refuse(lines.join("\n"));
    moveTo({ cursor: edits[0].from, step: step.value?.address }, edits);
    tell(lines.join("\n"), undo);
  });
}

/** A command of the player's. The tutor may query its turn, and the engine replies if it has a side. */
export function play(command: Command): boolean {
  const [before, isHisTurn] = [text.value, !isEnginesTurn.value];
  if (!run(command)) return false;
  if (at.value.hand) return true;
  const isNew = text.value !== before;
  // What follows is undone together with the turn that it answers.
  const keep = (): void => goOn(isNew ? "withLast" : undefined);
  if (isNew && isHisTurn && hasTutor.value && view.value?.game === "anglicorum")
    start({ do: "tutor" }, ({ lines: [warning] }) => (warning ? query(warning, keep) : keep()));
  else keep();
  return true;
}

/** Takes the turn back only if the player asks, and then leaves him his dice. */
function query(warning: string, keep: () => void): void {
  const dice = board.value?.roll;
  const takeBack = (): void => {
    undo();
    if (dice && !board.value?.choosesDice) run({ do: "roll", with: dice });
  };
  notice.value = { text: warning, undo: takeBack, keep };
}

/** Against the engine, makes the turns that leave the player nothing to decide. */
function goOn(grouping?: Grouping): void {
  if (isEnginesTurn.value) letEnginePlay(grouping);
  else if (opponent.value && board.value?.hasNoChoice) {
    if (run({ do: "throw", with: randomSeed() }, grouping)) goOn("withLast");
  }
}

/** With the dice in hand, or else with its own throw. */
export function letEnginePlay(grouping?: Grouping): void {
  const { cursor, step } = subject().at;
  start({ do: "reply", with: [level.value, randomSeed()] }, ({ offers: [best] }) => {
    moveTo({ cursor, step });
    if (best && run({ do: "reply", with: best.turns }, grouping)) goOn("withLast");
  });
}
