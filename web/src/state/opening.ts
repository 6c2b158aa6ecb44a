// The ways in: an example, a new game, a file, a paste and a link.

import { computed } from "@preact/signals";
import type { Decoded, Game } from "#binding";
import { call } from "../library/library";
import { pack, toBase64, unpack } from "../library/packing";
import { moveTo } from "../text/editor";
import { go, goTo, goToRecord, hasError, listings, stepAt } from "./commands";
import { openText, reopenText } from "./desk";
import type { Draft } from "./drafts";
import { attempt, explain, reasonOf } from "./notice";
import { chosenTab, dialog, showText, startSettingUp } from "./panels";
import { ask, at, isArchive, isImport, isSequence, recordText, step, text, view } from "./record";
import { language, words } from "./settings";

export const examples = computed(() => call(({ examples }) => examples(language.value)));

const mostBytes = (): number => call(({ mostBytes }) => mostBytes());

export function openExample(name: string): void {
  const example = examples.value.find((other) => other.name === name);
  if (!example) return;
  chosenTab.value = "moves";
  reopenText(example.text, { example: name });
  if (view.value?.game === "anglicorum" && step.value?.caption == null) go("nextDiagram");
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
  startSettingUp();
}

const decoded = (bytes: Uint8Array, fileName: string): Decoded =>
  call(({ decode }) => decode(bytes, fileName, language.value));

export function openBytes(bytes: Uint8Array, fileName = ""): void {
  const opened = decoded(bytes, fileName);
  openDecoded(opened, {
    fileName,
    file: opened.hasOwnForm ? { bytes: toBase64(bytes) } : undefined,
  });
}

/** It opens at its first error. A lone record that has one, or was imported, opens at its text. */
function openDecoded({ text, notes, origins }: Decoded, details: Partial<Draft>): void {
  chosenTab.value = "moves";
  reopenText(text, { ...details, origins, notes });
  const faulty = listings().find(hasError);
  goToRecord(faulty);
  if (!isArchive.value && (faulty || isImport.value)) showText();
  // The list of an archive has them at its top.
  if (!isArchive.value) explain(notes);
}

async function bytesOf(file: File): Promise<Uint8Array> {
  // It need not be read to be refused.
  if (file.size > mostBytes()) throw new Error(words.value.notices.tooLarge(mostBytes()));
  return new Uint8Array(await file.arrayBuffer());
}

/** One file opens as it is. Several become one archive, in the order of their names. */
export function openFiles(files: File[], folder?: string): Promise<void> {
  return attempt(async () => {
    const texts: [string, string][] = [];
    const notes: string[] = [];
    const isAlone = files.length === 1 && !folder;
    const byName = new Intl.Collator(language.value, { numeric: true });
    for (const file of files.toSorted((one, other) => byName.compare(one.name, other.name))) {
      const named = (note: string): string => `${file.name} — ${note}`;
      try {
        if (isAlone) return openBytes(await bytesOf(file), file.name);
        const own = decoded(await bytesOf(file), file.name);
        texts.push([file.name, own.text]);
        notes.push(...own.notes.map(named));
      } catch (reason) {
        notes.push(named(reasonOf(reason)));
      }
    }
    if (texts.length === 0 && notes.length > 0) throw new Error(notes.join("\n"));
    const all = call(({ gather }) => gather(texts, language.value));
    const say = words.value.notices;
    const fileName = `${folder ?? words.value.records.season}.lym`;
    openDecoded({ ...all, notes: [...notes, ...all.notes, say.gathered] }, { fileName });
  });
}

/** A spreadsheet's own file is not read, but is named with the way to convert it. */
const SHEET = /^(?!\.|~\$).*\.(lym|csv|tsv|txt|xlsx?|ods)$/i;

export function openFolder(files: File[], name: string): Promise<void> {
  const sheets = files.filter((file) => SHEET.test(file.name));
  return openFiles(sheets, name);
}

export function pick(wanted: "files" | "folder"): void {
  const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  picker.webkitdirectory = wanted === "folder";
  picker.onchange = () => {
    const files = [...(picker.files ?? [])];
    const folder = files[0]?.webkitRelativePath.split("/")[0];
    return folder ? openFolder(files, folder) : openFiles(files);
  };
  dialog.value = undefined;
  picker.click();
}

export async function link(): Promise<string> {
  const record = await pack(isSequence.value ? text.value : recordText.value);
  const fields = new URLSearchParams({ record });
  if (isSequence.value) fields.set("sketch", `${(view.value?.record.index ?? 0) + 1}`);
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
  chosenTab.value = "moves";
  reopenText(decoded(bytes, "").text, { fileName: "" });
  const sketch = listings()[Number(fields.get("sketch") ?? 1) - 1];
  if (sketch) moveTo({ cursor: sketch.from });
  const target = stepAt(fields.get("at") ?? "turn-0");
  goTo(target);
  if (!sketch || (fields.has("at") && !target)) explain([words.value.notices.noSuchStep]);
}
