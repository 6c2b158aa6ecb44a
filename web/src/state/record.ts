// The text, the place in it, and all that the library says of those two.

import { computed, signal } from "@preact/signals";
import type { Focus, Hand, Origin, Text, View } from "#binding";
import { withText } from "../library/library";
import { language, words } from "./settings";

export const text = signal("");
/** The cursor, and the step where the cursor alone would pick another. */
export const place = signal<Focus>({ cursor: 0 });
/** Each turn that is half played, by the position that it is played from. */
export const hands = signal<Record<string, Hand>>({});
/** What was typed in each field and refused by the record. */
export const unwritten = signal<Record<string, string>>({});

/** The file that each part of the text came from, if it was gathered from several. */
export const origins = signal<Origin[]>([]);

export function ask<T>(question: (handle: Text) => T): T {
  return withText(text.value, language.value, question);
}

function viewAt(focus: Focus): View | Error {
  try {
    return ask((handle) => handle.view(focus));
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
}

const withoutDice = computed(() => viewAt(place.value));

/** A turn's number and the men, which stay as they are when lines are promoted or deleted. */
const position = computed(() => {
  if (withoutDice.value instanceof Error) return "";
  const { record, steps, current, board } = withoutDice.value;
  const men = board?.targets.map(({ side, men }) => (side?.[0] ?? "") + men).join("");
  return `${record.index} ${steps[current]?.address.split("-").at(-1)} ${men}`;
});

const answer = computed(() => {
  const hand = hands.value[position.value];
  return hand ? viewAt({ ...place.value, hand }) : withoutDice.value;
});

/** The place with its dice in hand. Every question and command is about this. */
export const at = computed((): Focus => {
  const isInHand = Boolean(board.value?.diceLeft.length);
  return { ...place.value, hand: isInHand ? hands.value[position.value] : undefined };
});

/** Keeps a turn in hand at the position on show, or with none puts its dice away. */
export function hold(hand: Hand | undefined): void {
  hands.value = withEntry(hands.value, position.value, hand);
}

/** A copy in which `key` has this value, or is gone. */
export function withEntry<T>(all: Record<string, T>, key: string, value?: T): Record<string, T> {
  if (all[key] === value) return all;
  const { [key]: _old, ...others } = all;
  return value === undefined ? others : { ...others, [key]: value };
}

export const view = computed(() => (answer.value instanceof Error ? undefined : answer.value));
/** Why there is no view. */
export const failure = computed(() => (answer.value instanceof Error ? answer.value : undefined));
export const board = computed(() => view.value?.board);
export const step = computed(() => view.value?.steps[view.value.current]);

export const title = computed(() => {
  const { games, untitled } = words.value.board;
  return view.value?.title || (view.value?.game ? games[view.value.game] : untitled);
});

/** Whether the text is a row of sketches, to be read in order. */
export const isSequence = computed(() => Boolean(view.value?.record.isInSequence));
export const isArchive = computed(() => (view.value?.record.count ?? 1) > 1 && !isSequence.value);
/** Whether the record is in another layout, whose parts are marked as they were read. */
export const isImport = computed(() =>
  Boolean(view.value?.spans.some(({ kind }) => kind !== "tag" && kind !== "comment")),
);

/** The record in hand, without the others of its file. */
export const recordText = computed(() =>
  text.value.slice(view.value?.record.from, view.value?.record.to),
);
