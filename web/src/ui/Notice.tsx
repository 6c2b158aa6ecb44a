import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { dismiss, notice } from "../state/notice";
import { words } from "../state/settings";
import { Button } from "./Button";
import { Said } from "./Said";

const MILLISECONDS_ON_SHOW = 6000;

export function Notice(): JSX.Element {
  const shown = notice.value;
  // What must be read or acted on stays until the user goes on.
  useEffect(() => {
    if (!shown || shown.isRefusal || shown.stays || shown.undo) return;
    const timer = setTimeout(dismiss, MILLISECONDS_ON_SHOW);
    return () => clearTimeout(timer);
  }, [shown]);
  const closing = (action: () => void) => (): void => {
    dismiss();
    action();
  };
  return (
    <div class="notices" role="alert">
      {shown && (
        <div class={`notice ${shown.isRefusal ? "refusal" : ""}`}>
          <p>
            <Said words={shown.text} />
          </p>
          {shown.undo && <Button label={words.value.menu.undo} onClick={closing(shown.undo)} />}
          {shown.keep && <Button label={words.value.play.keep} onClick={closing(shown.keep)} />}
          {shown.tidy && <Button look="main" label={words.value.game.tidy} onClick={shown.tidy} />}
          <Button look="bare" icon="close" label={words.value.menu.close} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
