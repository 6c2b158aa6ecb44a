import type { JSX } from "preact";

/** Strokes in a square of 24. */
const PATHS = {
  start: "M6 5v14M18 5l-8 7 8 7",
  previous: "M15 5l-8 7 8 7",
  next: "M9 5l8 7-8 7",
  end: "M18 5v14M6 5l8 7-8 7",
  previousDiagram: "M8 7l-5 5 5 5M12 7h9v10h-9z",
  nextDiagram: "M16 7l5 5-5 5M3 7h9v10H3z",
  diagram: "M4 6h16v12H4zM12 6v12",
  undo: "M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  new: "M12 5v14M5 12h14",
  open: "M3 19V5h6l2 3h10v11z",
  examples: "M12 6c-2-2-6-2-9-1v13c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v13",
  drafts: "M12 7v5l3 2M12 3a9 9 0 100 18 9 9 0 000-18",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  help: "M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1.2-1.5 2.2M12 17h.01M12 3a9 9 0 100 18 9 9 0 000-18",
  colours: "M20 14A8 8 0 1110 4a7 7 0 0010 10",
  dice: "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3M8.5 8.5h.01M12 12h.01M15.5 15.5h.01",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
