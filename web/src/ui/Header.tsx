import type { JSX } from "preact";
import { redo, undo } from "../state/commands";
import { save } from "../state/exports";
import { pick } from "../state/opening";
import { type DialogName, dialog, isDesk } from "../state/panels";
import { at } from "../state/record";
import { language, setLanguage, toggleColours, words } from "../state/settings";
import { canRedo, canUndo } from "../text/editor";
import { Button } from "./Button";

const opener = (name: DialogName) => () => {
  dialog.value = name;
};

export function Header(): JSX.Element {
  const say = words.value.menu;
  const hasUndo = canUndo.value || Boolean(at.value.hand);
  return (
    <header>
      <span class="brand">lympold</span>
      {isDesk.value && <Menu />}
      <div class="history">
        <Button look="bare" icon="undo" label={say.undo} isDisabled={!hasUndo} onClick={undo} />
        <Button
          look="bare"
          icon="redo"
          label={say.redo}
          isDisabled={!canRedo.value}
          onClick={redo}
        />
      </div>
      {isDesk.value ? (
        <Settings look="bare" />
      ) : (
        <>
          <Button look="bare" icon="examples" label={say.examples} onClick={opener("examples")} />
          <Button look="bare" icon="help" label={say.help} onClick={opener("help")} />
          <Button look="bare" icon="menu" label={say.menu} onClick={opener("menu")} />
        </>
      )}
    </header>
  );
}

export function Menu(): JSX.Element {
  const say = words.value.menu;
  const entry = (name: Exclude<DialogName, "menu">, onClick = opener(name)): JSX.Element => (
    <Button look="quiet" icon={name} label={say[name]} onClick={onClick} />
  );
  return (
    <nav aria-label={say.menu}>
      {entry("new")}
      <Button look="quiet" icon="open" label={say.open} onClick={() => pick("files")} />
      {entry("examples")}
      {entry("drafts")}
      <Button look="quiet" icon="save" label={say.save} onClick={save} />
      {entry("share")}
      {entry("help")}
    </nav>
  );
}

export function Settings({ look }: { look: "bare" | "quiet" }): JSX.Element {
  const other = language.value === "en" ? "fr" : "en";
  return (
    <div class="settings">
      <span lang={other}>
        <Button
          look="quiet"
          label={words.value.menu.otherLanguage}
          onClick={() => setLanguage(other)}
        />
      </span>
      <Button look={look} icon="colours" label={words.value.menu.colours} onClick={toggleColours} />
    </div>
  );
}
