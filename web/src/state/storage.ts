// The browser's storage, which may be forbidden, full, or hold what another version wrote.

type Store = "localStorage" | "sessionStorage";
const PREFIX = "lympold:";

export function read(key: string, store: Store = "localStorage"): string | undefined {
  try {
    return window[store].getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Whether it was kept. No value removes the key. */
export function write(key: string, value?: string, store: Store = "localStorage"): boolean {
  try {
    if (value === undefined) window[store].removeItem(PREFIX + key);
    else window[store].setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

export function keys(): string[] {
  try {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return own.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
