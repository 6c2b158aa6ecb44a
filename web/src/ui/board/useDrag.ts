// Dragging with a mouse or a finger. The right button draws arrows and highlights, as on lichess.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Board, Target } from "#binding";
import { carry, choose, pickUp, selected } from "../../state/gestures";
import { type Tool, tool } from "../../state/panels";
import { type Spot, targetAt } from "./geometry";

export interface Drag {
  from: Target;
  tool: Tool;
  spot: Spot;
}

type Pointer = PointerEvent & { currentTarget: HTMLElement };

const RIGHT_BUTTON = 2;
/** A press that moves by fewer pixels is a click. */
const SLACK = 6;

export function useDrag(board: Board): [Drag | undefined, JSX.IntrinsicElements["fieldset"]] {
  const [drag, setDrag] = useState<Drag>();
  const press = useRef<{ from: Target; down: Pointer; isDrag: boolean } | undefined>(undefined);

  const spotOf = ({ clientX, clientY, currentTarget }: Pointer): Spot => {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const scale = board.width / width;
    return { x: (clientX - left) * scale, y: (clientY - top) * scale };
  };
  const toolOf = (down: Pointer): Tool => (down.button === RIGHT_BUTTON ? "arrow" : tool.value);
  const end = (): void => {
    press.current = undefined;
    setDrag(undefined);
  };

  const onPointerDown = (down: Pointer): void => {
    const from = targetAt(board.targets, spotOf(down));
    press.current = from && { from, down, isDrag: false };
  };
  const onPointerMove = (event: Pointer): void => {
    if (!press.current || event.buttons === 0) return;
    const { from, down, isDrag } = press.current;
    if (!isDrag) {
      if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < SLACK) return;
      if (!pickUp(from, toolOf(down))) {
        end();
        return;
      }
      press.current.isDrag = true;
      // From now on no button gets the click.
      event.currentTarget.setPointerCapture(event.pointerId);
    }
    setDrag({ from, tool: toolOf(down), spot: spotOf(event) });
  };
  const onPointerUp = (event: Pointer): void => {
    if (!press.current) return;
    const { from, down, isDrag } = press.current;
    const to = targetAt(board.targets, spotOf(event));
    end();
    if (!to) selected.value = undefined;
    else if (to.site !== from.site) isDrag && carry(from, to, toolOf(down));
    else if (down.button === RIGHT_BUTTON) choose(to, "highlight");
  };
  const onContextMenu = (event: Event): void => event.preventDefault();

  return [drag, { onPointerDown, onPointerMove, onPointerUp, onPointerCancel: end, onContextMenu }];
}
