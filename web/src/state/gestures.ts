// What choosing places on the board comes to, by whatever means they are chosen.

import { computed, effect, signal } from "@preact/signals";
import type { Target } from "#binding";
import { play } from "./analysis";
import { run } from "./commands";
import { dismiss, refuse, tell } from "./notice";
import { chosenTab, chosenTool, type Tool, tool } from "./panels";
import { at, board, hands, place, view } from "./record";
import { words } from "./settings";

/** The place that a move or an arrow is to start from. */
export const selected = signal<Target | undefined>(undefined);

effect(() => {
  place.value;
  hands.value;
  chosenTool.value;
  chosenTab.value;
  selected.value = undefined;
});

const moves = computed(() => (tool.value === "play" ? (board.value?.landings ?? []) : []));
export const movable = computed(() => moves.value.map(([from]) => from));
export const landings = computed(() =>
  moves.value.filter(([from]) => from === selected.value?.site).map(([, to]) => to),
);
export const awaitsDice = computed(
  () => view.value?.game === "anglicorum" && Boolean(board.value?.canPlay) && !at.value.hand,
);

const PIECES = {
  red: { man: "red" },
  white: { man: "white" },
  peg: "peg",
  none: undefined,
} as const;

/** A click, a tap or the Enter key. */
export function choose(target: Target, used: Tool = tool.value): void {
  const [from, site] = [selected.value, target.site];
  if (used === "highlight") run({ do: "highlight", with: site });
  else if (used === "goal") run({ do: "goal", with: site });
  else if (used !== "play" && used !== "arrow") run({ do: "put", with: [site, PIECES[used]] });
  else if (used === "play" && view.value?.isSketch) tell(words.value.notices.toolFirst);
  else if (from?.site === site) selected.value = undefined;
  // Only a peg is plainly no landing. A point with men on it may well be meant as one.
  else if (!from || (used === "play" && target.men > 0 && !target.side)) pickUp(target, used);
  else if (!carry(from, target, used))
    selected.value = movable.value.includes(site) ? target : from;
}

/** Whether a move or an arrow can start there. */
export function pickUp(target: Target, used: Tool): boolean {
  const isMan = used === "play" && target.men > 0 && !view.value?.isSketch;
  if (used !== "arrow" && !isMan) return false;
  if (used === "play" && awaitsDice.value) {
    refuse(words.value.notices.diceFirst);
    return false;
  }
  dismiss();
  selected.value = target;
  return true;
}

/** Whether it was allowed. */
export function carry({ site: from }: Target, { site: to }: Target, used: Tool): boolean {
  selected.value = undefined;
  return used === "arrow"
    ? run({ do: "arrow", with: [from, to] })
    : play({ do: "move", with: [from, to] });
}
