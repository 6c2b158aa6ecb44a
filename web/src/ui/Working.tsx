import type { JSX } from "preact";
import { running, stop } from "../state/jobs";
import { language, words } from "../state/settings";
import { Button } from "./Button";

/** The job that is running, and the way to stop it. */
export function Working(): JSX.Element | null {
  if (!running.value) return null;
  const { job, progress } = running.value;
  const say = words.value.analyse;
  const share = progress?.total ? progress.done / progress.total : undefined;
  const count = new Intl.NumberFormat(language.value, { notation: "compact" });
  return (
    <div class="working">
      <label for="progress">
        <span>
          {say.working[job.do]}{" "}
          {progress && !progress.total && say.examined(count.format(progress.done))}
        </span>
        <progress id="progress" key={share === undefined} value={share} />
      </label>
      <Button label={say.stop} onClick={stop} />
    </div>
  );
}
