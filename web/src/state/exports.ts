// The ways out: files, the printer and the clipboard.

import { signal } from "@preact/signals";
import type { Edit, Format, Scope, Spreadsheet } from "#binding";
import { withDensity, zip } from "../library/formats";
import { call } from "../library/library";
import { fromBase64 } from "../library/packing";
import { catchUp, draft } from "./desk";
import { allDrafts, changesOf, type Draft } from "./drafts";
import { tell } from "./notice";
import { dialog } from "./panels";
import { ask, at, board, isArchive, origins, text, view } from "./record";
import { words } from "./settings";

/** The program's 300 pixels to the inch, and what the canvas of any browser can hold. */
const PNG = {
  scale: 2.5,
  unitsToTheInch: 120,
  leastScale: 1,
  longestSide: 16_000,
  pixels: 16_000_000,
};

/** What the dialog of exports has on show. */
export const chosenScope = signal<Scope>("position");

export const drawing = (format: Format, scope: Scope): string =>
  ask((handle) => handle.export(at.value, format, scope));

export const svgBlob = (scope: Scope): Blob =>
  new Blob([drawing("svg", scope)], { type: "image/svg+xml" });

export function save(): void {
  catchUp();
  if (!draft.value) return;
  download(new Blob([bytesOf(draft.value)], { type: "application/octet-stream" }), "lym");
}

/** A file for each draft, in one archive. */
export function saveAll(): void {
  const taken = new Set<string>();
  const members = allDrafts().map((kept) => {
    const stem = stemOf(kept.fileName, kept.title);
    let name = `${stem}.lym`;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}.lym`;
    taken.add(name.toLowerCase());
    return { name, bytes: bytesOf(kept), changed: new Date(kept.changed) };
  });
  download(zip(members), "zip", "lympold");
}

/** In the file that was opened, all that has not been changed keeps its bytes. */
function bytesOf(kept: Draft): Uint8Array<ArrayBuffer> {
  const { file, text } = kept;
  if (!file) return new TextEncoder().encode(text);
  const edits: Edit[] = [];
  changesOf(kept)?.iterChanges((from, to, _newFrom, _newTo, inserted) => {
    edits.push({ from, to, insert: inserted.toString() });
  });
  return new Uint8Array(call(({ save }) => save(fromBase64(file.bytes), edits, text)));
}

export function saveCsv(sheet: Spreadsheet): void {
  const table = new Uint8Array(
    ask((handle) => handle.csv(sheet, `${ownStem()}.lym`, origins.value)),
  );
  const stem = `${ownStem()}-${words.value.records.sheets[sheet].toLowerCase()}`;
  download(new Blob([table], { type: "text/csv" }), "csv", stem);
}

export function saveSvg(scope: Scope): void {
  download(svgBlob(scope), "svg");
}

export function savePage(): void {
  download(new Blob([drawing("html", "marked")], { type: "text/html" }), "html");
}

export async function savePng(scope: Scope): Promise<void> {
  const image = new Image();
  image.src = URL.createObjectURL(svgBlob(scope));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const { width, height } = image;
  const scale = Math.min(
    PNG.scale,
    PNG.longestSide / Math.max(width, height),
    Math.sqrt(PNG.pixels / (width * height)),
  );
  const tooTall = new Error(words.value.notices.tooTall);
  if (scale < PNG.leastScale) throw tooTall;
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [width * scale, height * scale];
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!picture) throw tooTall;
  download(withDensity(picture, scale * PNG.unitsToTheInch), "png");
}

/** Puts the diagrams where the printer sees them, apart from this page's styles. */
export function fillPaper(): void {
  const holder = document.getElementById("paper");
  const paper = holder?.shadowRoot ?? holder?.attachShadow({ mode: "open" });
  const scope = dialog.value === "share" ? chosenScope.value : "marked";
  if (!board.value) {
    paper?.replaceChildren(
      Object.assign(document.createElement("pre"), { textContent: text.value }),
    );
    return;
  }
  // The step-through page has a layout for paper, with the list of moves.
  const markup = drawing(scope === "position" ? "svg" : "html", scope);
  const page = new DOMParser().parseFromString(markup, "text/html");
  for (const script of page.querySelectorAll("script")) script.remove();
  const style = document.createElement("style");
  style.textContent = page.querySelector("style")?.textContent.replaceAll(":root", ":host") ?? "";
  paper?.replaceChildren(style, page.body);
}

export async function copy(copied: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(copied);
    tell(words.value.notices.copied);
  } catch {
    tell(words.value.notices.copyByHand);
  }
}

/** A file keeps its name, but for what no system allows in one. A title becomes a name. */
function stemOf(fileName: string | undefined, title: string | undefined): string {
  const own = fileName?.replace(/\.[a-z]\w*$/i, "").replace(/[\\/:*?"<>|\p{Cc}]/gu, "-");
  return own || title?.replace(/[^\p{L}\p{M}\p{N}_]+/gu, "-").slice(0, 60) || "lympold";
}

const ownStem = (): string =>
  stemOf(draft.value?.fileName, isArchive.value ? words.value.records.season : view.value?.title);

function download(contents: Blob, extension: string, stem = ownStem()): void {
  const anchor = document.createElement("a");
  anchor.download = `${stem}.${extension}`;
  anchor.href = URL.createObjectURL(contents);
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}
