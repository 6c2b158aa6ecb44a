// Does one job, away from the page. The page ends the worker to stop it, and to free its memory.

import freshBinding from "built:binding";
import type { Job } from "#binding";
import type { Reply, Request } from "./messages";

const MILLISECONDS_BETWEEN_REPORTS = 100;
/** These have an answer to give at any moment. The others run until they are stopped. */
const MILLISECONDS_ALLOWED: Partial<Record<Job["do"], number>> = {
  shortest: 10_000,
  jumps: 10_000,
  exact: 5000,
};

const reply = (message: Reply): void => self.postMessage(message);

self.onmessage = ({ data: { wasm, text, language, at, job } }: MessageEvent<Request>) => {
  let reported = performance.now();
  const deadline = reported + (MILLISECONDS_ALLOWED[job.do] ?? Infinity);
  const report = (done: number, total?: number): boolean => {
    const now = performance.now();
    if (now - reported >= MILLISECONDS_BETWEEN_REPORTS) {
      reported = now;
      reply({ progress: { done, total } });
    }
    return now < deadline;
  };
  const binding = freshBinding();
  binding.initSync({ module: wasm });
  try {
    reply({ answer: new binding.Text(text, language).work(at, job, report) });
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    reply({ refusal: thrown });
  }
};
