import type { JSX } from "preact";
import { isStored } from "../state/desk";
import { dialog } from "../state/panels";
import { words } from "../state/settings";
import { Caption, Legend } from "./board/Caption";
import { Controls } from "./board/Controls";
import { Stage, Title } from "./board/Stage";
import { Dialog } from "./dialogs/Dialog";
import { Header } from "./Header";
import { Notice } from "./Notice";
import { Panels } from "./panels/Panels";

export function Workbench(): JSX.Element {
  return (
    <>
      <Header />
      {!isStored.value && (
        <p class="unstored" role="status">
          {words.value.notices.unstored}
        </p>
      )}
      <main>
        <div class="game">
          <Title />
          <Stage />
          <Controls />
          <Caption />
          <Legend />
        </div>
        <Panels />
      </main>
      {dialog.value ? <Dialog name={dialog.value} /> : <Notice />}
    </>
  );
}
