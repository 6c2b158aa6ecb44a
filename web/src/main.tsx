// Starts the workbench.

import { effect, untracked } from "@preact/signals";
import { render } from "preact";
import { startLibrary } from "./library/library";
import { applyFix, goTo, goToRecord, listings, stepAt } from "./state/commands";
import { draft, keepDrafts, lastDraft, openDraft } from "./state/desk";
import { attempt } from "./state/notice";
import { openExample, openLink } from "./state/opening";
import { step, view } from "./state/record";
import { language } from "./state/settings";
import { listen } from "./state/shortcuts";
import { editor, renewWords } from "./text/editor";
import { markUp } from "./text/markup";
import { keepFocus } from "./ui/focus";
import { Workbench } from "./ui/Workbench";

/** An example that has not been changed is given again in the new language. */
function followLanguage(): void {
  renewWords();
  const [example, address] = [draft.value?.example, step.value?.address];
  const record = view.value?.record.index ?? 0;
  if (!example) return;
  openExample(example);
  if (record > 0) goToRecord(listings()[record]);
  goTo(stepAt(address));
}

async function main(): Promise<void> {
  await startLibrary(document.getElementById("wasm")?.textContent ?? "");
  const last = lastDraft();
  if (last) openDraft(last);
  else openExample("lurching");
  keepDrafts();
  listen();
  keepFocus();

  effect(() => {
    language.value;
    untracked(followLanguage);
  });
  effect(() => {
    editor.dispatch(...markUp(editor.state, view.value, applyFix));
    document.title = [view.value?.title, "lympold"].filter(Boolean).join(" · ");
  });
  await attempt(openLink);

  render(<Workbench />, document.getElementById("workbench") ?? document.body);
}

// Without the class that `start.ts` has set, the page says that it cannot start.
main().catch((reason) => {
  document.documentElement.classList.remove("runs");
  throw reason;
});
