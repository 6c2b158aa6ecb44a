// The library in this thread. A fault in the wasm costs one answer, and the instance is replaced.

import freshBinding from "built:binding";
import type { Language, Text } from "#binding";
import { words } from "../state/settings";
import { unpack } from "./packing";

type Binding = ReturnType<typeof freshBinding>;

export let wasm: WebAssembly.Module;
let binding: Binding;
let held: { text: string; language: Language; handle: Text } | undefined;

export async function startLibrary(packed: string): Promise<void> {
  wasm = await WebAssembly.compile(await unpack(packed));
  restart();
}

function restart(): void {
  held = undefined;
  binding = freshBinding();
  binding.initSync({ module: wasm });
}

/** Throws an `Error` whose message is fit for the user. */
export function call<T>(work: (binding: Binding) => T): T {
  try {
    return work(binding);
  } catch (thrown) {
    if (typeof thrown === "string") throw new Error(thrown);
    console.error(thrown);
    restart();
    throw new Error(words.peek().notices.brokenWasm);
  }
}

/** Keeps the last text open, so that stepping through it does not read it again. */
export function withText<T>(text: string, language: Language, work: (handle: Text) => T): T {
  return call(({ Text }) => {
    if (held?.text !== text || held.language !== language) {
      held?.handle.free();
      held = undefined;
      held = { text, language, handle: new Text(text, language) };
    }
    return work(held.handle);
  });
}
