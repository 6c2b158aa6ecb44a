// The buttons under the board: those that step, and those that play or set up.

import type { JSX } from "preact";
import type { Board } from "#binding";
import { analyse, isEnginesTurn, letEnginePlay, play } from "../../state/analysis";
import { type Direction, goTo, randomSeed, run, stepTowards, undo } from "../../state/commands";
import { awaitsDice } from "../../state/gestures";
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
    <div class="controls">
      <Stepper />
      <div class="play">
        {running.value ? <Working /> : board.value?.canPlay && <Play board={board.value} />}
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

function Play({ board }: { board: Board }): JSX.Element {
  const say = words.value.play;
  // Dice are played as soon as they are all typed.
  const onInput = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    const dice = field.value.replace(/\D/g, "");
    if (dice.length < board.diceToType) return;
    field.value = "";
    play({ do: "roll", dice });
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
      {isEnginesTurn.value && <Button look="main" label={say.engine} onClick={letEnginePlay} />}
      {awaitsDice.value && !isEnginesTurn.value && !board.choosesDice && (
        <Button
          icon="dice"
          label={say.throw}
          onClick={() => play({ do: "throw", seed: randomSeed() })}
        />
      )}
      {awaitsDice.value && (
        <input
          class="typed-dice"
          inputMode="numeric"
          autocomplete="off"
          aria-label={say.typeDice}
          placeholder={say.diceExample("652".slice(-board.diceToType))}
          onInput={onInput}
        />
      )}
      <Button look="bare" icon="hint" label={say.hint} onClick={() => analyse({ do: "hint" })} />
    </>
  );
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
            onClick={() => run({ do: "begin", first })}
          />
        ))}
      </div>
    </div>
  );
}
