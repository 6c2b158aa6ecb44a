import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type DialogName, dialog } from "../../state/panels";
import { words } from "../../state/settings";
import { Button } from "../Button";
import { Menu, Settings } from "../Header";
import { Notice } from "../Notice";
import { Drafts } from "./Drafts";
import { Examples } from "./Examples";
import { Help } from "./Help";
import { New } from "./New";
import { Share } from "./Share";

const CONTENTS: Record<DialogName, () => JSX.Element> = {
  new: New,
  examples: Examples,
  drafts: Drafts,
  share: Share,
  help: Help,
  menu: () => (
    <>
      <Menu />
      <Settings look="quiet" />
    </>
  ),
};

function close(): void {
  dialog.value = undefined;
}

export function Dialog({ name }: { name: DialogName }): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = element.current;
    shown?.showModal();
    // Closing gives the focus back to the button that opened it.
    return () => shown?.close();
  }, []);
  const Contents = CONTENTS[name];
  return (
    <dialog
      ref={element}
      class={name}
      aria-labelledby="dialog-title"
      onCancel={close}
      onPointerDown={(event) => event.target === element.current && close()}
    >
      <div class="head">
        <h2 id="dialog-title">{words.value.menu[name]}</h2>
        <Button look="bare" icon="close" label={words.value.menu.close} onClick={close} />
      </div>
      <div class="contents">
        <Contents />
      </div>
      <Notice />
    </dialog>
  );
}
