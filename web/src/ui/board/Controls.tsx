// The buttons under the board: those that step, and those that play or set up.

import type { JSX } from "preact";
import type { Board, Command } from "#binding";
import { analyse, letEnginePlay, play } from "../../state/analysis";
import {
  type Direction,
  go,
  makeMainLine,
  randomSeed,
  run,
  towards,
  undo,
} from "../../state/commands";
import { isEnginesTurn } from "../../state/desk";
import { awaitsDice, movable } from "../../state/gestures";
import { running } from "../../state/jobs";
import { chosenTool, pieceTools, startSettingUp, tool } from "../../state/panels";
import { at, board, isSequence, step, view } from "../../state/record";
import { words } from "../../state/settings";
import { Button } from "../Button";
import { Drawing } from "../Drawing";
import { Working } from "../Working";
import { Tools } from "./Tools";

export function Controls(): JSX.Element {
  if (isSequence.value && !pieceTools.value.includes(tool.value)) return <Sequence />;
  if (view.value?.isSketch) return <SetUp />;
  return (
    <div class={`controls ${view.value?.game}`}>
      <Stepper />
      <div class="play">
        {running.value ? (
          <Working />
        ) : board.value?.canPlay ? (
          <Play board={board.value} />
        ) : (
          <Ending />
        )}
        {board.value?.canPlay && (
          <Button
            look="bare"
            icon="hint"
            label={words.value.play.hint}
            isDisabled={Boolean(running.value)}
            onClick={() => analyse({ do: "hint" })}
          />
        )}
      </div>
    </div>
  );
}

function Stepper(): JSX.Element {
  const hasDiagrams = view.value?.steps.some(({ caption }) => caption != null);
  const directions: Direction[] = hasDiagrams
    ? ["start", "previousDiagram", "previous", "next", "nextDiagram", "end"]
    : ["start", "previous", "next", "end"];
  return (
    <div class="stepper">
      {directions.map((direction) => (
        <Button
          key={direction}
          look="bare"
          icon={direction}
          label={words.value.directions[direction]}
          isDisabled={!towards(direction)}
          onClick={() => go(direction)}
        />
      ))}
    </div>
  );
}

function Sequence(): JSX.Element {
  const say = words.value.sequence;
  return (
    <div class="controls">
      <div class="stepper">
        {(["previous", "next"] as const).map((direction) => (
          <Button
            key={direction}
            look="quiet"
            icon={direction}
            label={say[direction]}
            isDisabled={!towards(direction)}
            onClick={() => go(direction)}
          />
        ))}
      </div>
      <Button look="quiet" label={say.edit} onClick={startSettingUp} />
    </div>
  );
}

/** The control that took them goes away, so a keyboard's focus moves on to the men. */
function takeDice(command: Command): void {
  const hadFocus = document.activeElement?.matches(":focus-visible");
  if (!play(command) || !hadFocus || !at.value.hand) return;
  document
    .querySelector<HTMLElement>(`[data-place="${movable.value[0]}"]`)
    ?.focus({ preventScroll: true });
}

function Play({ board }: { board: Board }): JSX.Element {
  const say = words.value.play;
  const enter = (field: HTMLInputElement): void => {
    const dice = field.value.replace(/\D/g, "");
    field.value = "";
    takeDice({ do: "roll", with: dice });
  };
  // Where the 6 may be left out, two dice wait for Enter: a third may yet come.
  const onInput = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    if (field.value.replace(/\D/g, "").length >= 3) enter(field);
  };
  const onKeyDown = ({
    key,
    currentTarget: field,
  }: KeyboardEvent & { currentTarget: HTMLInputElement }): void => {
    if (key === "Enter") enter(field);
    if (key !== "Escape") return;
    field.value = "";
    field.parentElement?.querySelector("button")?.focus();
  };
  return (
    <>
      {board.toPlay && <span class={`man ${board.toPlay}`} title={say.toPlay[board.toPlay]} />}
      {at.value.hand && (
        <>
          <Drawing svg={board.dice} kind="dice in-hand" />
          <Button label={say.takeBack} onClick={undo} />
        </>
      )}
      {isEnginesTurn.value && (
        <Button look="main" label={say.engine} onClick={() => letEnginePlay()} />
      )}
      {awaitsDice.value && !isEnginesTurn.value && !board.choosesDice && (
        <Button
          icon="dice"
          label={say.throw}
          onClick={() => takeDice({ do: "throw", with: randomSeed() })}
        />
      )}
      {awaitsDice.value && (
        <input
          id="typed-dice"
          inputMode="numeric"
          autocomplete="off"
          aria-label={say.typeDice}
          placeholder={say.diceExample}
          onInput={onInput}
          onKeyDown={onKeyDown}
        />
      )}
    </>
  );
}

/** What is offered once a line has ended: to make it the game, or to review a game of two. */
function Ending(): JSX.Element | null {
  if (step.value?.depth && !step.value.isFault && view.value?.verdict !== "unreadable")
    return <Button look="main" label={words.value.play.makeMain} onClick={makeMainLine} />;
  const isLegalGame = view.value?.game === "anglicorum" && view.value.verdict === "legal";
  if (!isLegalGame || board.value?.toPlay || !towards("previous")) return null;
  const label = words.value.analyse.questions.review;
  return <Button look="main" label={label} onClick={() => analyse({ do: "review" })} />;
}

function SetUp(): JSX.Element {
  const say = words.value.setUp;
  const sides = view.value?.game === "anglicorum" ? (["red", "white"] as const) : [undefined];
  const stop = (): void => {
    chosenTool.value = "play";
  };
  return (
    <div class="controls set-up">
      <div class="row">
        <Tools tools={pieceTools.value} />
        <Button look="quiet" label={say.clear} onClick={() => run({ do: "clear" })} />
        <Button look="quiet" label={say.fill} onClick={() => run({ do: "fill" })} />
      </div>
      <div class="row">
        {isSequence.value && <Button look="main" label={words.value.goal.done} onClick={stop} />}
        {sides.map((first) => (
          <Button
            key={first}
            label={say.begin[first ?? "alone"]}
            onClick={() => run({ do: "begin", with: first ?? "red" }) && stop()}
          />
        ))}
      </div>
    </div>
  );
}
