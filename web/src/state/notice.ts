// The one message that answers what the user has just done.

import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  isRefusal?: boolean;
  /** Whether it takes more than a glance to read. */
  stays?: boolean;
  undo?: () => void;
  /** Lets stand a turn that the tutor has queried. */
  keep?: () => void;
  /** Tidies the text, and does what was refused. */
  tidy?: () => void;
}

export const notice = signal<Notice | undefined>(undefined);

export function tell(text: string, undo?: () => void): void {
  notice.value = { text, undo };
}

export function explain(lines: string[]): void {
  if (lines.length > 0) notice.value = { text: lines.join("\n"), stays: true };
}

export const reasonOf = (thrown: unknown): string =>
  thrown instanceof Error ? thrown.message : `${thrown}`;

export function refuse(reason: unknown, tidy?: () => void): void {
  notice.value = { text: reasonOf(reason), isRefusal: true, tidy };
}

export function dismiss(): void {
  notice.value = undefined;
}

/** Does what the user asked for, or says why it cannot be done. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    dismiss();
    await action();
  } catch (reason) {
    refuse(reason);
  }
}
