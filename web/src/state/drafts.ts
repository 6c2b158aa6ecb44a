// Every text that has been opened or written here, kept in the browser until the user deletes it.

import { ChangeSet } from "@codemirror/state";
import type { Focus, Hand, Origin, Side } from "#binding";
import { keys, read, write } from "./storage";

export interface Draft {
  id: string;
  text: string;
  at: Focus;
  /** As in `state/record.ts`. */
  hands?: Record<string, Hand>;
  unwritten?: Record<string, string>;
  origins?: Origin[];
  /** What was said when its files were gathered, until the user puts that away. */
  notes?: string[];
  title: string;
  /** Milliseconds since 1970. */
  changed: number;
  fileName?: string;
  /** Kept if the file has line ends, marks or an encoding that the text does not show. */
  file?: OpenedFile;
  /** The name of the example, while the text is still that. */
  example?: string;
  /** A new game in which nothing has been done. It is not worth keeping. */
  isUnused?: boolean;
  /** The side that the engine plays. */
  opponent?: Side;
}

interface OpenedFile {
  /** In base 64. */
  bytes: string;
  /** The JSON of the `ChangeSet` that makes the draft's text of the file's. None is no change. */
  changes?: unknown;
}

/** The changes since its file was opened, unless it has none that lead to its text. */
export function changesOf({ file, text }: Draft): ChangeSet | undefined {
  try {
    const changes = file?.changes ? ChangeSet.fromJSON(file.changes) : undefined;
    return changes?.newLength === text.length ? changes : undefined;
  } catch {
    return undefined;
  }
}

const PREFIX = "draft:";
/** Those that the browser would not take. They last as long as the tab. */
const unstored = new Map<string, Draft>();

export const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2);
export const hasUnstored = (): boolean => [...unstored.values()].some(({ example }) => !example);

/** Whether it will outlast the tab. */
export function store(draft: Draft): boolean {
  const isStored = write(PREFIX + draft.id, JSON.stringify(draft));
  if (isStored) unstored.delete(draft.id);
  else unstored.set(draft.id, draft);
  return isStored;
}

export function forget(id: string): void {
  unstored.delete(id);
  write(PREFIX + id);
}

export function load(id: string): Draft | undefined {
  try {
    const draft: Draft = unstored.get(id) ?? JSON.parse(read(PREFIX + id) ?? "");
    return typeof draft.text === "string" && Number.isInteger(draft.at.cursor) ? draft : undefined;
  } catch {
    return undefined;
  }
}

/** The latest first. */
export function allDrafts(): Draft[] {
  const stored = keys().flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  const drafts = [...new Set([...stored, ...unstored.keys()])].flatMap((id) => load(id) ?? []);
  return drafts.sort((one, other) => other.changed - one.changed);
}
