// The buttons under the board: those that step, and those that play or set up.

import type { JSX } from "preact";
import type { Board, Command } from "#binding";
import { analyse, letEnginePlay, play } from "../../state/analysis";
import { type Direction, goTo, randomSeed, run, stepTowards, undo } from "../../state/commands";
import { isEnginesTurn } from "../../state/desk";
import { awaitsDice, movable } from "../../state/gestures";
import { running } from "../../state/jobs";
import { pieceTools } from "../../state/panels";
import { at, board, view } from "../../state/record";
import { words } from "../../state/settings";
import { Button } from "../Button";
import { Drawing } from "../Drawing";
import { Working } from "../Working";
import { Tools } from "./Tools";

export function Controls(): JSX.Element {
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
          <Review />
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
          isDisabled={!stepTowards(direction)}
          onClick={() => goTo(stepTowards(direction))}
        />
      ))}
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
  // Dice are played as soon as they are all typed.
  const onInput = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    if (field.value.replace(/\D/g, "").length >= board.diceToType) enter(field);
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
          placeholder={say.diceExample("652".slice(-board.diceToType))}
          onInput={onInput}
          onKeyDown={(event) => event.key === "Enter" && enter(event.currentTarget)}
        />
      )}
      <Button look="bare" icon="hint" label={say.hint} onClick={() => analyse({ do: "hint" })} />
    </>
  );
}

/** It is offered once a game of two has ended. */
function Review(): JSX.Element | null {
  const isLegalGame = view.value?.game === "anglicorum" && view.value.verdict === "legal";
  if (!isLegalGame || board.value?.toPlay || !stepTowards("previous")) return null;
  const label = words.value.analyse.questions.review;
  return <Button look="main" label={label} onClick={() => analyse({ do: "review" })} />;
}

function SetUp(): JSX.Element {
  const say = words.value.setUp;
  const sides = view.value?.game === "anglicorum" ? (["red", "white"] as const) : [undefined];
  return (
    <div class="controls set-up">
      <div class="row">
        <Tools tools={pieceTools.value} />
        <Button look="quiet" label={say.clear} onClick={() => run({ do: "clear" })} />
        <Button look="quiet" label={say.fill} onClick={() => run({ do: "fill" })} />
      </div>
      <div class="row">
        {sides.map((first) => (
          <Button
            key={first}
            label={say.begin[first ?? "alone"]}
            onClick={() => run({ do: "begin", with: first ?? "red" })}
          />
        ))}
      </div>
    </div>
  );
}
