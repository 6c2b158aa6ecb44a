// The ways in: an example, a new game, a file, a paste and a link.

import { computed } from "@preact/signals";
import type { Game } from "#binding";
import { call } from "../library/library";
import { pack, toBase64, unpack } from "../library/packing";
import { goTo, stepTowards } from "./commands";
import { openText } from "./desk";
import type { Draft } from "./drafts";
import { attempt, reasonOf, tell } from "./notice";
import { chosenTab, showText } from "./panels";
import { ask, at, recordText, step, view } from "./record";
import { language, words } from "./settings";

export const examples = computed(() => call(({ examples }) => examples(language.value)));

const mostBytes = (): number => call(({ mostBytes }) => mostBytes());

export function openExample(name: string): void {
  const example = examples.value.find((other) => other.name === name);
  if (!example) return;
  chosenTab.value = "moves";
  openText(example.text, { example: name });
  if (view.value?.game === "anglicorum" && step.value?.caption == null) {
    goTo(stepTowards("nextDiagram"));
  }
}

export function openGame(game: Game, tags: [string, string][], details?: Partial<Draft>): void {
  chosenTab.value = "moves";
  openText(
    call(({ opening }) => opening(game, tags, language.value)),
    { isUnused: true, ...details },
  );
}

/** A sketch of the position on show, as a draft of its own. */
export function openSketch(): void {
  openText(ask((handle) => handle.sketch(at.value)));
}

export function openBytes(bytes: Uint8Array, fileName = "", details?: Partial<Draft>): void {
  const { text, notes, hasOwnForm } = call(({ decode }) => decode(bytes, fileName, language.value));
  const file = hasOwnForm ? { bytes: toBase64(bytes) } : undefined;
  openText(text, { fileName, file, ...details });
  if (view.value?.record.count === 1) chosenTab.value = "moves";
  const fault = view.value?.faults.find(({ severity }) => severity === "error");
  if (fault && !details?.at) {
    goTo(view.value?.steps.find(({ isFault }) => isFault));
    if (view.value?.record.count === 1) showText();
  }
  if (notes.length > 0) tell(notes.join("\n"));
}

export function openFiles(files: File[]): Promise<void> {
  return attempt(async () => {
    const refusals: string[] = [];
    for (const file of files) {
      try {
        // It need not be read to be refused.
        if (file.size > mostBytes()) throw new Error(words.value.notices.tooLarge(mostBytes()));
        openBytes(new Uint8Array(await file.arrayBuffer()), file.name);
      } catch (reason) {
        refusals.push(`${file.name} — ${reasonOf(reason)}`);
      }
    }
    if (refusals.length > 0) throw new Error(refusals.join("\n"));
    if (files.length > 1) tell(words.value.notices.openedSeveral(files.length));
  });
}

export async function link(): Promise<string> {
  const fields = new URLSearchParams({ record: await pack(recordText.value) });
  if (step.value) fields.set("at", step.value.address);
  return `${location.href.split("#")[0]}#${fields}`;
}

/** Opens the record in the page's address, if it has one. */
export async function openLink(): Promise<void> {
  const fields = new URLSearchParams(location.hash.slice(1));
  const packed = fields.get("record");
  if (packed === null) return;
  // Otherwise a reload would go back to the link, away from the work done on it since.
  history.replaceState(null, "", location.href.split("#")[0]);
  const bytes = await unpack(packed, mostBytes()).catch(() => {
    throw new Error(words.value.notices.damagedLink);
  });
  if (bytes.length > mostBytes()) throw new Error(words.value.notices.tooLarge(mostBytes()));
  openBytes(bytes, "", { at: { cursor: 0, step: fields.get("at") ?? undefined } });
  goTo(step.value);
}
