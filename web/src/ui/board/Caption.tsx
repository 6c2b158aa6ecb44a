// What is said of the position on show. A screen reader reads each new one out.

import type { JSX } from "preact";
import { goTo } from "../../state/commands";
import { chosenTool, tool } from "../../state/panels";
import { at, board, isSequence, step, view } from "../../state/record";
import { words } from "../../state/settings";
import { Button } from "../Button";
import { Drawing } from "../Drawing";
import { Said } from "../Said";

export function Caption(): JSX.Element {
  const [shown, hand] = [board.value, at.value.hand];
  const variations = step.value?.next.slice(1).flatMap((index) => view.value?.steps[index] ?? []);
  return (
    <section class="caption" aria-label={words.value.board.turn}>
      <div aria-live="polite" aria-atomic="true">
        <p class="turn">
          {shown?.dice && !hand && <Drawing svg={shown.dice} kind="dice" />}
          <strong>{shown?.heading}</strong> <span>{shown?.standing.join(" ")}</span>
          {hand && (
            <span class="spoken">{words.value.play.inHand(shown?.diceLeft.join(", ") ?? "")}</span>
          )}
        </p>
        {shown?.forced.map((line) => (
          <p key={line} class="aside forced">
            {line}
          </p>
        ))}
        {shown?.fault.map((line) => (
          <p key={line} class="broken-rule">
            <Said words={line} />
          </p>
        ))}
        {step.value?.caption && <p class="prose">{step.value.caption}</p>}
        {step.value?.comment && <p class="prose comment">{step.value.comment}</p>}
      </div>
      {shown && view.value?.game === "solitaire" && !isSequence.value && (
        <Goal holes={shown.goal.length} />
      )}
      {shown?.pips && <p class="aside pips">{shown.pips}</p>}
      {variations?.map((first) => (
        <Button
          key={first.address}
          label={words.value.moves.or(first.label)}
          onClick={() => goTo(first)}
        />
      ))}
    </section>
  );
}

function Goal({ holes }: { holes: number }): JSX.Element {
  const [say, isBeingSet] = [words.value.goal, tool.value === "goal"];
  const toggle = (): void => {
    chosenTool.value = isBeingSet ? "play" : "goal";
  };
  return (
    <p class="aside aim">
      {say.words(holes)} {isBeingSet && say.advice}{" "}
      <button type="button" class="link" onClick={toggle}>
        {isBeingSet ? say.done : words.value.tools.goal}
      </button>
    </p>
  );
}

/** What the marks on the board mean. */
export function Legend(): JSX.Element {
  return (
    <ul class="legend aside" aria-hidden="true">
      {!view.value?.isSketch &&
        board.value?.legend.map(([svg, meaning]) => (
          <li key={meaning}>
            <Drawing svg={svg} kind="sign" />
            {meaning}
          </li>
        ))}
    </ul>
  );
}
