// Which panel and dialog are open, and what a click on the board does.

import { computed, signal } from "@preact/signals";
import { view } from "./record";

export type Tab = "records" | "moves" | "text" | "annotate" | "analyse" | "game";
export type DialogName = "menu" | "new" | "examples" | "drafts" | "share" | "help";
export type Tool = "play" | "arrow" | "highlight" | "red" | "white" | "peg" | "none";

export const dialog = signal<DialogName | undefined>(undefined);

// As in `style/layout.css`, where the text has a place of its own only on a desk.
const desk = matchMedia("(min-width: 56rem) and (min-height: 34rem)");
export const isDesk = signal(desk.matches);
desk.addEventListener("change", () => {
  isDesk.value = desk.matches;
});

export const tabs = computed((): Tab[] => [
  ...((view.value?.record.count ?? 1) > 1 ? (["records"] as const) : []),
  "moves",
  ...(isDesk.value ? [] : (["text"] as const)),
  "annotate",
  "analyse",
  "game",
]);
export const chosenTab = signal<Tab>("moves");
export const tab = computed(() =>
  tabs.value.includes(chosenTab.value) ? chosenTab.value : "moves",
);

/** Those of a sketch, or else the one that plays. */
export const pieceTools = computed((): [Tool, ...Tool[]] => {
  if (!view.value?.isSketch) return ["play"];
  return view.value.game === "solitaire" ? ["peg"] : ["red", "white", "none"];
});
export const markTools: Tool[] = ["arrow", "highlight"];
export const chosenTool = signal<Tool>("play");
/** A tool is in hand only while its button is in sight. */
export const tool = computed((): Tool => {
  const offered = [...pieceTools.value, ...(tab.value === "annotate" ? markTools : [])];
  return offered.includes(chosenTool.value) ? chosenTool.value : pieceTools.value[0];
});

export function showText(): void {
  if (!isDesk.value) chosenTab.value = "text";
}
