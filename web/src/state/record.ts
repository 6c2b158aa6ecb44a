// The text, the place in it, and all that the library says of those two.

import { computed, signal } from "@preact/signals";
import type { Focus, Text, View } from "#binding";
import { withText } from "../library/library";
import { language, words } from "./settings";

export const text = signal("");
export const at = signal<Focus>({ cursor: 0 });

export function ask<T>(question: (handle: Text) => T): T {
  return withText(text.value, language.value, question);
}

const answer = computed((): View | Error => {
  const place = at.value;
  try {
    return ask((handle) => handle.view(place));
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
});

export const view = computed(() => (answer.value instanceof Error ? undefined : answer.value));
/** Why there is no view. */
export const failure = computed(() => (answer.value instanceof Error ? answer.value : undefined));
export const board = computed(() => view.value?.board);
export const step = computed(() => view.value?.steps[view.value.current]);

export const title = computed(() => {
  const { games, untitled } = words.value.board;
  return view.value?.title || (view.value?.game ? games[view.value.game] : untitled);
});

/** The record in hand, without the others of its file. */
export const recordText = computed(() =>
  text.value.slice(view.value?.record.from, view.value?.record.to),
);
