// Tapping and dragging with a mouse or a finger. The right button draws arrows and highlights, as on lichess.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Board, Target } from "#binding";
import { carry, choose, landings, movable, pickUp } from "../../state/gestures";
import { type Tool, tool } from "../../state/panels";
import { type Spot, targetAt } from "./geometry";

export interface Drag {
  from: Target;
  tool: Tool;
  spot: Spot;
}

type Pointer = PointerEvent & { currentTarget: HTMLElement };

const RIGHT_BUTTON = 2;
/** A press that moves by fewer pixels is a tap. */
const SLACK = 15;
/** A click that comes so soon after a press is that press, which has been dealt with. */
const ECHO_MILLISECONDS = 500;

const isTap = (down: Pointer, now: Pointer): boolean =>
  Math.hypot(now.clientX - down.clientX, now.clientY - down.clientY) < SLACK;

export function useDrag(board: Board): [Drag | undefined, JSX.IntrinsicElements["fieldset"]] {
  const [drag, setDrag] = useState<Drag>();
  const press = useRef<{ from: Target; down: Pointer; isDrag: boolean } | undefined>(undefined);

  const released = useRef(-Infinity);

  const spotOf = ({ clientX, clientY, currentTarget }: Pointer): Spot => {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const scale = board.width / width;
    return { x: (clientX - left) * scale, y: (clientY - top) * scale };
  };
  const aimedAt = (event: Pointer): Target | undefined =>
    targetAt(board.targets, [...landings.value, ...movable.value], spotOf(event));
  const toolOf = (down: Pointer): Tool => (down.button === RIGHT_BUTTON ? "arrow" : tool.value);
  const end = (): void => {
    press.current = undefined;
    setDrag(undefined);
  };

  const onPointerDown = (down: Pointer): void => {
    const from = aimedAt(down);
    press.current = from && { from, down, isDrag: false };
  };
  const onPointerMove = (event: Pointer): void => {
    if (!press.current || event.buttons === 0) return;
    const { from, down, isDrag } = press.current;
    if (!isDrag) {
      if (isTap(down, event) || !pickUp(from, toolOf(down))) return;
      press.current.isDrag = true;
      event.currentTarget.setPointerCapture(event.pointerId);
    }
    setDrag({ from, tool: toolOf(down), spot: spotOf(event) });
  };
  const onPointerUp = (event: Pointer): void => {
    if (!press.current) return;
    const { from, down, isDrag } = press.current;
    const to = !isDrag && isTap(down, event) ? from : aimedAt(event);
    end();
    released.current = event.timeStamp;
    if (to?.site !== from.site) isDrag && to && carry(from, to, toolOf(down));
    else if (down.button === RIGHT_BUTTON) choose(from, "highlight");
    else if (!isDrag && down.button === 0) choose(from);
  };
  const onClickCapture = (click: MouseEvent): void => {
    if (click.detail > 0 && click.timeStamp - released.current < ECHO_MILLISECONDS)
      click.stopPropagation();
  };
  const onContextMenu = (event: Event): void => event.preventDefault();

  const pointing = { onPointerDown, onPointerMove, onPointerUp, onPointerCancel: end };
  return [drag, { ...pointing, onClickCapture, onContextMenu }];
}
