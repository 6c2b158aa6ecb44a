// Which panel and dialog are open, and what a click on the board does.

import { computed, signal } from "@preact/signals";
import { isArchive, view } from "./record";

export type Tab = "records" | "moves" | "text" | "annotate" | "analyse" | "game";
export type DialogName = "menu" | "new" | "examples" | "drafts" | "share" | "help";
export type Tool = "play" | "arrow" | "highlight" | "goal" | "red" | "white" | "peg" | "none";

export const dialog = signal<DialogName | undefined>(undefined);

// As in `style/layout.css`, where the text has a place of its own only on a desk.
const desk = matchMedia("(min-width: 56rem) and (min-height: 34rem)");
export const isDesk = signal(desk.matches);
desk.addEventListener("change", () => {
  isDesk.value = desk.matches;
});

export const tabs = computed((): Tab[] => [
  ...(isArchive.value ? (["records"] as const) : []),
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

/** Those of a sketch. Until one is chosen, no tap changes it. */
export const pieceTools = computed((): Tool[] => {
  if (!view.value?.isSketch) return [];
  return view.value.game === "solitaire" ? ["peg"] : ["red", "white", "none"];
});
export const markTools: Tool[] = ["arrow", "highlight"];
export const chosenTool = signal<Tool>("play");
/** A tool is in hand only while its button is in sight. */
export const tool = computed((): Tool => {
  const offered = [...pieceTools.value, ...(tab.value === "annotate" ? markTools : [])];
  if (view.value?.game === "solitaire") offered.push("goal");
  return offered.includes(chosenTool.value) ? chosenTool.value : "play";
});

export function startSettingUp(): void {
  chosenTool.value = pieceTools.value[0] ?? "play";
}

export function showText(): void {
  if (isDesk.value) return;
  chosenTab.value = "text";
  reveal(".text");
}

/** Brings a part of the panel into view, once it has been drawn. */
export function reveal(selector: string): void {
  requestAnimationFrame(() => {
    const panel = document.getElementById("panel");
    const box = panel?.querySelector(selector)?.getBoundingClientRect();
    if (!panel || !box) return;
    const room = panel.getBoundingClientRect();
    if (box.top < room.top || box.bottom > room.bottom) panel.scrollTop += box.top - room.top;
    panel.scrollIntoView({ block: "nearest" });
  });
}
