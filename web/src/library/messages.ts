// What passes between the page and its worker.

import type { Answer, Focus, Job, Language } from "#binding";

export interface Request {
  wasm: WebAssembly.Module;
  text: string;
  language: Language;
  at: Focus;
  job: Job;
}

/** Positions, or else turns out of a total. */
export interface Progress {
  done: number;
  total?: number;
}

export type Reply = { progress: Progress } | { answer: Answer } | { refusal: string };
