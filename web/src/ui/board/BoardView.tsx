// The library's drawing, under a clear button for each place.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Board, Target } from "#binding";
import { offerDrawing } from "../../state/analysis";
import { choose, landings, movable, selected } from "../../state/gestures";
import { at, view } from "../../state/record";
import { words } from "../../state/settings";
import { Drawing } from "../Drawing";
import { leaveNoFocus } from "../focus";
import { centre, neighbour } from "./geometry";
import { type Drag, useDrag } from "./useDrag";

export function BoardView({ board }: { board: Board }): JSX.Element {
  const [drag, dragHandlers] = useDrag(board);
  const [focused, setFocused] = useState<string>();
  const find = (place?: string) => board.targets.find((target) => target.site === place);
  const tabStop = find(focused) ?? find(movable.value[0]) ?? board.targets[0];

  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const next = tabStop && !event.shiftKey && neighbour(board.targets, tabStop, event.key);
    if (!next) return;
    event.preventDefault();
    event.currentTarget.querySelector<HTMLElement>(`[data-place="${next.site}"]`)?.focus();
  };

  return (
    <fieldset
      class={`board-view ${view.value?.game} ${at.value.hand ? "has-dice" : ""}`}
      style={{ "--ratio": board.width / board.height }}
      aria-label={words.value.board.label}
      aria-describedby="position"
      onKeyDown={onKeyDown}
      onMouseDown={leaveNoFocus}
      {...dragHandlers}
    >
      <Drawing svg={offerDrawing.value ?? board.svg} kind="drawing" />
      {board.targets.map((target) => (
        <Place
          key={target.site}
          {...{ board, target }}
          isTabStop={target === tabStop}
          onFocus={() => setFocused(target.site)}
        />
      ))}
      {drag && <Dragged {...{ board, drag }} />}
      <p id="position" class="spoken">
        {board.description}
      </p>
    </fieldset>
  );
}

interface PlaceProps {
  board: Board;
  target: Target;
  isTabStop: boolean;
  onFocus: () => void;
}

function Place({ board, target, isTabStop, onFocus }: PlaceProps): JSX.Element {
  const [x, y, width, height] = target.bounds;
  const isLanding = landings.value.includes(target.site);
  const role = isLanding ? "landing" : movable.value.includes(target.site) ? "movable" : undefined;
  const isGoal = board.goal.includes(target.site);
  const facts = [target.label, isGoal && words.value.goal.hole, role && words.value.board[role]];
  const share = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  const row = centre(target).y < board.height / 2 ? "upper" : "lower";
  return (
    <button
      type="button"
      class={`place ${row} ${role ?? ""} ${isGoal ? "goal" : ""}`}
      data-place={target.site}
      style={{
        left: share(x, board.width),
        top: share(y, board.height),
        width: share(width, board.width),
        height: share(height, board.height),
      }}
      tabIndex={isTabStop ? 0 : -1}
      aria-label={facts.filter(Boolean).join(", ")}
      aria-pressed={selected.value?.site === target.site}
      onFocus={onFocus}
      onClick={() => choose(target)}
    />
  );
}

/** What follows the pointer: a disc for a man, or a line for an arrow. */
function Dragged({ board, drag }: { board: Board; drag: Drag }): JSX.Element {
  const [from, to] = [centre(drag.from), drag.spot];
  return (
    <svg class="dragged" viewBox={`0 0 ${board.width} ${board.height}`} aria-hidden="true">
      {drag.tool === "arrow" ? (
        <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
      ) : (
        <circle
          class={drag.from.side ?? "peg"}
          cx={to.x}
          cy={to.y}
          r={drag.from.bounds[2] * 0.42}
        />
      )}
    </svg>
  );
}
