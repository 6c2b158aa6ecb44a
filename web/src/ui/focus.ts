import { useLayoutEffect } from "preact/hooks";

/** For a mouse: with the focus nowhere, the arrow keys go on stepping through the game. */
export function leaveNoFocus(event: Event): void {
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** Keeps the current entry of the panel in sight, without scrolling the page. */
export function useCurrentInSight(current: unknown): void {
  useLayoutEffect(() => {
    const panel = document.getElementById("panel");
    const entry = panel?.querySelector<HTMLElement>("[aria-current=true]");
    if (!panel || !entry) return;
    if (document.activeElement?.hasAttribute("aria-current")) entry.focus({ preventScroll: true });
    const [box, room] = [entry.getBoundingClientRect(), panel.getBoundingClientRect()];
    if (box.top < room.top || box.bottom > room.bottom) {
      panel.scrollTop += box.top - room.top - room.height / 3;
    }
  }, [current]);
}
