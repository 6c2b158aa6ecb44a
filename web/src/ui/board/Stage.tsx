// The record's title and verdict, and the board.

import type { JSX } from "preact";
import { goToFault } from "../../state/commands";
import { opponent } from "../../state/desk";
import { showText } from "../../state/panels";
import { board, failure, text, title, view } from "../../state/record";
import { words } from "../../state/settings";
import { BoardView } from "./BoardView";

export function Title(): JSX.Element {
  const shown = view.value;
  const { recordOf, verdicts, engineAs } = words.value.board;
  const showFault = (): void => {
    goToFault();
    showText();
  };
  return (
    <div class="title">
      <h1 title={shown?.credits.join("\n")}>{title.value}</h1>
      {opponent.value && <small>{engineAs[opponent.value]}</small>}
      {shown && shown.record.count > 1 && (
        <small>{recordOf(shown.record.index + 1, shown.record.count)}</small>
      )}
      {shown && text.value !== "" && (
        <button type="button" class={`verdict ${shown.verdict}`} onClick={showFault}>
          {verdicts[shown.verdict]}
        </button>
      )}
    </div>
  );
}

export function Stage(): JSX.Element {
  const { blank, none } = words.value.board;
  const reason = failure.value?.message ?? (text.value.trim() === "" ? blank : none);
  return (
    <div class="stage">
      {board.value ? <BoardView board={board.value} /> : <p class="no-board">{reason}</p>}
    </div>
  );
}
