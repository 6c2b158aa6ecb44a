import type { JSX } from "preact";
import { chosenTool, type Tool, tool } from "../../state/panels";
import { words } from "../../state/settings";
import { Button } from "../Button";

/** Buttons that choose what a click on the board does. */
export function Tools({ tools }: { tools: Tool[] }): JSX.Element {
  const choose = (chosen: Tool): void => {
    chosenTool.value = tool.value === chosen ? "play" : chosen;
  };
  return (
    <div class="tools">
      {tools.map((offered) => (
        <Button
          key={offered}
          label={words.value.tools[offered]}
          isPressed={tool.value === offered}
          onClick={() => choose(offered)}
        />
      ))}
    </div>
  );
}
