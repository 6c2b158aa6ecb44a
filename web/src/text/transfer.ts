// What a drop or a paste brings.

/** Its files. They are opened by the page, which knows their encodings, and never by the editor. */
export function filesIn(event: DragEvent | ClipboardEvent): File[] {
  // A spreadsheet puts a picture of its cells on the clipboard beside their text.
  if (event.type === "paste" && textIn(event)) return [];
  return [...(dataOf(event)?.files ?? [])];
}

/** The name of the first folder that it brings, and all the files in and beside that. */
export function folderIn(event: DragEvent | ClipboardEvent): [string, Promise<File[]>] | undefined {
  const items: Item[] = [...(dataOf(event)?.items ?? [])].filter(({ kind }) => kind === "file");
  const entries = items.flatMap((item) => item.webkitGetAsEntry() ?? []);
  const name = entries.find(({ isDirectory }) => isDirectory)?.name;
  if (!name) return undefined;
  // Chromium reads no entry in a page that is a file on a disk, and it alone has handles.
  const handles = items.flatMap((item) => item.getAsFileSystemHandle?.() ?? []);
  const files = handles.length > 0 ? handles.map(ofHandle) : entries.map(ofEntry);
  return [name, Promise.all(files).then((some) => some.flat())];
}

type Handle = FileSystemFileHandle | { kind: "directory"; values(): AsyncIterable<Handle> };
type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<Handle> };

async function ofHandle(promised: Handle | Promise<Handle>): Promise<File[]> {
  const handle = await promised;
  if (handle.kind === "file") return [await handle.getFile()];
  const files: File[] = [];
  for await (const inner of handle.values()) files.push(...(await ofHandle(inner)));
  return files;
}

async function ofEntry(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile)
    return [await new Promise((take, fail) => (entry as FileSystemFileEntry).file(take, fail))];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const more = () => new Promise<FileSystemEntry[]>((take, fail) => reader.readEntries(take, fail));
  const files: File[] = [];
  for (let some = await more(); some.length > 0; some = await more())
    for (const inner of some) files.push(...(await ofEntry(inner)));
  return files;
}

export const textIn = (event: DragEvent | ClipboardEvent): string =>
  dataOf(event)?.getData("text/plain") ?? "";

const dataOf = (event: DragEvent | ClipboardEvent): DataTransfer | null =>
  "dataTransfer" in event ? event.dataTransfer : event.clipboardData;
