// What a drop or a paste brings.

/** Its files. They are opened by the page, which knows their encodings, and never by the editor. */
export function filesIn(event: DragEvent | ClipboardEvent): File[] {
  // A spreadsheet puts a picture of its cells on the clipboard beside their text.
  if (event.type === "paste" && textIn(event)) return [];
  return [...(dataOf(event)?.files ?? [])];
}

export const textIn = (event: DragEvent | ClipboardEvent): string =>
  dataOf(event)?.getData("text/plain") ?? "";

const dataOf = (event: DragEvent | ClipboardEvent): DataTransfer | null =>
  "dataTransfer" in event ? event.dataTransfer : event.clipboardData;
