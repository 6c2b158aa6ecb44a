// What the jobs are for: answers to show, repairs to make, and the engine's turns.

import { computed, signal } from "@preact/signals";
import type { Answer, Command, Focus, Job, Remark, Rules, View } from "#binding";
import { type Grouping, moveTo } from "../text/editor";
import { goTo, randomSeed, run, runAll, stepAt, undo } from "./commands";
import { draft, isEnginesTurn, opponent } from "./desk";
import { start } from "./jobs";
import { notice, refuse, tell } from "./notice";
import { chosenTab, reveal, tab } from "./panels";
import { at, board, recordText, step, text, view } from "./record";
import { hasTutor, level, words } from "./settings";

export interface Finding {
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
/** It is kept apart, since one goes through a review with hints and plays of one's own. */
const lastReview = signal<(Finding & { about: string }) | undefined>(undefined);

const withoutEdits = (found: Finding): Finding => ({
  ...found,
  answer: { ...found.answer, edits: [] },
});

/** The last answer, while it is still about what is on show. */
export const finding = computed(() => {
  const found = lastFinding.value;
  if (found?.record !== recordText.value || found.from !== view.value?.record.from)
    return undefined;
  const isHere =
    found.at.step === step.value?.address && found.at.hand?.dice === at.value.hand?.dice;
  return isHere || found.job.do === "readings" ? found : undefined;
});

/** All that a review of these steps depends on. Comments and other lines may change. */
function gist(shown: View | undefined, line: string[]): string {
  const labels = new Map(shown?.steps.map(({ address, label }) => [address, label]));
  const turns = line.map((address) => labels.get(address));
  return JSON.stringify([draft.value?.id, shown?.record.index, shown?.setup, turns]);
}

/** The last review, for as long as the record has its line. */
export const review = computed(() => {
  const found = lastReview.value;
  if (!found || found.about !== gist(view.value, found.answer.line)) return undefined;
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
  const [asked, shown] = [subject(), view.value];
  chosenTab.value = "analyse";
  lastFinding.value = undefined;
  start(job, (answer) => {
    const found = { job, answer, ...asked };
    if (job.do === "review") lastReview.value = { ...found, about: gist(shown, answer.line) };
    present(job.do === "review" ? undefined : found);
  });
}

function present(found: Finding | undefined): void {
  lastFinding.value = found;
  pointedOffer.value = 0;
  reveal(".answer > *");
}

/** Goes back to before a marked turn, and shows the better play there as a hint would. */
export function showBetter({ answer }: Finding, { step, better }: Remark): void {
  goTo(view.value?.steps[stepAt(step)?.previous ?? -1]);
  const lines = [words.value.analyse.insteadOf(stepAt(step)?.label ?? "")];
  const hint = { ...answer, lines, offers: better ? [better] : [] };
  const job: Job = { do: "hint" };
  present({ job, answer: { ...hint, remarks: [], chances: [], edits: [] }, ...subject() });
}

/** Writes a review into the record. */
export function writeIn({ answer: { edits } }: Finding): void {
  if (edits[0]) moveTo({ cursor: edits[0].from, step: step.value?.address }, edits);
}

export function readAs({ tags }: Rules): void {
  const left = [...tags];
  runAll(() => {
    const tag = left.shift();
    return tag && { do: "tag", with: tag };
  });
  if (!notice.value) analyse({ do: "readings" });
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
