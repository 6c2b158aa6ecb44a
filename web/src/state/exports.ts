// The ways out: files, the printer and the clipboard.

import type { Edit, Format, Scope } from "#binding";
import { call } from "../library/library";
import { fromBase64 } from "../library/packing";
import { sinceOpened } from "../text/editor";
import { draft } from "./desk";
import { tell } from "./notice";
import { ask, at, text, view } from "./record";
import { words } from "./settings";

/** About 300 pixels to the inch, and what the canvas of any browser can hold. */
const PNG = { scale: 3, leastScale: 1, longestSide: 16_000, pixels: 16_000_000 };

export const drawing = (format: Format, scope: Scope): string =>
  ask((handle) => handle.export(at.value, format, scope));

export const svgBlob = (scope: Scope): Blob =>
  new Blob([drawing("svg", scope)], { type: "image/svg+xml" });

export function save(): void {
  download(new Blob([savedBytes() ?? text.value], { type: "application/octet-stream" }), "lym");
}

/** The file that was opened, in which all that has not been changed keeps its bytes. */
function savedBytes(): Uint8Array<ArrayBuffer> | undefined {
  const file = draft.value?.file;
  if (!file) return undefined;
  const edits: Edit[] = [];
  sinceOpened.value.iterChanges((from, to, _newFrom, _newTo, inserted) => {
    edits.push({ from, to, insert: inserted.toString() });
  });
  return new Uint8Array(call(({ save }) => save(fromBase64(file.bytes), edits, text.value)));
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
  download(picture, "png");
}

/** Prints the step-through page, which has a layout for paper. */
export function print(scope: Scope): void {
  const page = new DOMParser().parseFromString(drawing("html", scope), "text/html");
  for (const script of page.querySelectorAll("script")) script.remove();
  document.querySelector(".paper")?.remove();
  const frame = document.createElement("iframe");
  frame.className = "paper";
  frame.inert = true;
  frame.srcdoc = `<!doctype html>${page.documentElement.outerHTML}`;
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}

export async function copy(copied: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(copied);
    tell(words.value.notices.copied);
  } catch {
    tell(words.value.notices.copyByHand);
  }
}

function download(contents: Blob, extension: string): void {
  const stem = draft.value?.fileName?.replace(/\.\w+$/, "") || view.value?.title || "lympold";
  const anchor = document.createElement("a");
  anchor.download = `${stem.replace(/[^\p{L}\p{N}_]+/gu, "-").slice(0, 60)}.${extension}`;
  anchor.href = URL.createObjectURL(contents);
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}
