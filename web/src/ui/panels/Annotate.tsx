// Comments, captions and marks on the position on show, and changes to its line.

import type { JSX } from "preact";
import { run } from "../../state/commands";
import { draft } from "../../state/desk";
import { markTools, tool } from "../../state/panels";
import { step, view } from "../../state/record";
import { words } from "../../state/settings";
import { Button } from "../Button";
import { Tools } from "../board/Tools";
import { Field } from "../Field";

export function Annotate(): JSX.Element {
  const say = words.value.annotate;
  if (!step.value) return <p class="aside">{words.value.board.none}</p>;
  const { address, comment, caption, depth, previous } = step.value;
  const hasDiagram = caption != null;
  const advice = tool.value === "arrow" || tool.value === "highlight" ? tool.value : "other";
  return (
    <div class="form" key={`${draft.value?.id} ${view.value?.record.index} ${address}`}>
      <Field
        name={`comment ${address}`}
        label={say.comment}
        lines={2}
        value={comment}
        onInput={(text) => run({ do: "comment", with: text }, "typed")}
      />
      <div class="row at-foot">
        <Field
          name={`caption ${address}`}
          label={say.caption}
          value={caption ?? ""}
          onInput={(text) => run({ do: "caption", with: text }, "typed")}
        />
        <Button
          icon="diagram"
          label={say.diagram}
          isPressed={hasDiagram}
          onClick={() => run({ do: "caption", with: hasDiagram ? undefined : "" })}
        />
      </div>
      <div class="row">
        <Tools tools={markTools} />
        <Button look="quiet" label={say.clearMarks} onClick={() => run({ do: "clearMarks" })} />
      </div>
      <p class="aside">{say.advice[advice]}</p>
      <div class="row">
        {depth > 0 && <Button label={say.promote} onClick={() => run({ do: "promote" })} />}
        {previous != null && (
          <Button icon="delete" label={say.cut} onClick={() => run({ do: "cut" })} />
        )}
      </div>
    </div>
  );
}
