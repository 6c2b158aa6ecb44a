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
    // These stay at the top while the rest scrolls under them.
    const top = room.top + (panel.querySelector(".records .pinned, .welcome")?.clientHeight ?? 0);
    if (box.top < top || box.bottom > room.bottom) {
      panel.scrollTop += box.top - top - Math.max(0, room.bottom - top - box.height) / 3;
    }
  }, [current]);
}

/** When the control that has a keyboard's focus goes away, another one near it takes the focus. */
export function keepFocus(): void {
  let last: { control: Element; home: Element | null } | undefined;
  addEventListener("pointerdown", () => {
    last = undefined;
  });
  addEventListener("focusin", ({ target }) => {
    const isByKey = target instanceof Element && target.matches(":focus-visible");
    last = isByKey
      ? { control: target, home: target.closest("#panel, .report, .play") }
      : undefined;
  });
  new MutationObserver(() => {
    if (!last || last.control.isConnected || document.activeElement !== document.body) return;
    const near = last.home?.isConnected ? last.home.querySelector("button") : undefined;
    last = undefined;
    (near ?? document.querySelector<HTMLElement>(".controls button"))?.focus({
      preventScroll: true,
    });
  }).observe(document.body, { childList: true, subtree: true });
}
