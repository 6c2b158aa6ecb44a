// Work that may take long. One job runs at a time, in a worker, until it ends or is stopped.

import workerCode from "built:worker";
import { effect, signal, untracked } from "@preact/signals";
import type { Answer, Job } from "#binding";
import { wasm } from "../library/library";
import type { Progress, Reply, Request } from "../library/messages";
import { dismiss, refuse } from "./notice";
import { at, text } from "./record";
import { language, words } from "./settings";

export const running = signal<{ job: Job; progress?: Progress } | undefined>(undefined);

const workerUrl = URL.createObjectURL(new Blob([workerCode], { type: "text/javascript" }));
let worker: Worker | undefined;

export function start(job: Job, use: (answer: Answer) => void): void {
  stop();
  dismiss();
  running.value = { job };
  worker = new Worker(workerUrl);
  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    if ("progress" in data) {
      running.value = { job, progress: data.progress };
      return;
    }
    stop();
    if ("answer" in data) use(data.answer);
    else refuse(data.refusal);
  };
  worker.onerror = () => {
    stop();
    refuse(words.value.notices.brokenWasm);
  };
  const request: Request = { wasm, text: text.value, language: language.value, at: at.value, job };
  worker.postMessage(request);
}

export function stop(): void {
  if (worker) worker.onmessage = worker.onerror = null;
  worker?.terminate();
  worker = undefined;
  running.value = undefined;
}

// An answer about another text would be wrong, and its edit would do harm.
effect(() => {
  text.value;
  untracked(stop);
});
