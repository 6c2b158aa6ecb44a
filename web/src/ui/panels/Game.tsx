// The record as a whole: who plays it, its tags, and how it ends.

import type { JSX } from "preact";
import type { Side } from "#binding";
import { analyse, letEnginePlay } from "../../state/analysis";
import { run } from "../../state/commands";
import { draft, isEnginesTurn, opponent } from "../../state/desk";
import { attempt } from "../../state/notice";
import { openSketch } from "../../state/opening";
import { board, step, view } from "../../state/record";
import { words } from "../../state/settings";
import { Button } from "../Button";
import { Coaching } from "../Coaching";
import { Choice, Field } from "../Field";

export function Game(): JSX.Element {
  const say = words.value.game;
  const isGameOfTwo = view.value?.game === "anglicorum" && !view.value.isSketch;
  const isAtItsEnd = board.value?.toPlay && step.value?.depth === 0 && step.value.next.length === 0;
  const setOpponent = (side: Side | undefined): void => {
    opponent.value = side;
    if (isEnginesTurn.value && isAtItsEnd) letEnginePlay();
  };
  return (
    <div class="form" key={`${draft.value?.id} ${view.value?.record.index}`}>
      <div class="row">
        {board.value && <Button label={say.sketch} onClick={() => attempt(openSketch)} />}
        <Button label={say.tidy} onClick={() => run({ do: "tidy" })} />
        {isGameOfTwo && (
          <Button
            label={words.value.analyse.questions.readings}
            onClick={() => analyse({ do: "readings" })}
          />
        )}
        {isAtItsEnd && (
          <Button
            label={say.resign[board.value?.toPlay ?? "red"]}
            onClick={() => run({ do: "resign", with: undefined })}
          />
        )}
        {isAtItsEnd && <Button label={say.draw} onClick={() => run({ do: "draw" })} />}
      </div>
      <div class="columns">
        {isGameOfTwo && <OpponentChoice side={opponent.value} onChange={setOpponent} />}
        {isGameOfTwo && <Coaching />}
        {view.value?.tags.map(({ name, label, value, choices }) => {
          const set = (value: string) =>
            run({ do: "tag", with: [name, value] }, choices.length === 0 ? "typed" : undefined);
          return choices.length > 0 ? (
            <Choice key={name} {...{ label, value, choices }} onChange={set} />
          ) : (
            <Field key={name} {...{ name, label, value }} onInput={set} />
          );
        })}
      </div>
    </div>
  );
}

interface OpponentProps {
  side: Side | undefined;
  onChange: (side: Side | undefined) => void;
}

function OpponentChoice({ side, onChange }: OpponentProps): JSX.Element {
  const say = words.value.game;
  const choices = ([undefined, "red", "white"] as const).map((value) => ({
    value,
    label: say.sides[value ?? "neither"],
  }));
  return <Choice label={say.opponent} value={side} {...{ choices, onChange }} />;
}
