import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { ListedStep } from "#binding";
import { review } from "../../state/analysis";
import { goTo } from "../../state/commands";
import { draft } from "../../state/desk";
import { dialog } from "../../state/panels";
import { isSequence, step, view } from "../../state/record";
import { words } from "../../state/settings";
import { read, write } from "../../state/storage";
import { Button } from "../Button";
import { useCurrentInSight } from "../focus";

/** How many steps are listed on each side of the current one. A record may have 100,000. */
const REACH = 400;
/** Variations that lie deeper are indented no further. */
const DEEPEST = 5;

export function Moves(): JSX.Element {
  const { steps = [], current = 0 } = view.value ?? {};
  // Columns would be ragged between comments and variations.
  const isPlain = steps
    .slice(1)
    .every(({ caption, comment, depth }) => !caption && !comment && depth === 0);
  useCurrentInSight(step.value?.address);
  return (
    <>
      <Welcome />
      <ol class={`moves ${isPlain ? view.value?.game : ""}`}>
        {steps.slice(Math.max(0, current - REACH), current + REACH).map((listed) => (
          <Move key={listed.address} move={listed} isCurrent={listed === steps[current]} />
        ))}
      </ol>
      {steps.length === 1 && <p class="aside">{howToBegin()}</p>}
    </>
  );
}

function howToBegin(): string {
  const say = words.value.moves;
  if (isSequence.value) return say.sequence;
  return view.value?.isSketch ? say.sketch : say.begin[view.value?.game ?? "anglicorum"];
}

function Move({ move, isCurrent }: { move: ListedStep; isCurrent: boolean }): JSX.Element {
  const remark = review.value?.answer.remarks.find(({ step }) => step === move.address);
  const prose = [move.caption, move.comment].filter(Boolean).join(" ");
  return (
    <li
      class={move.side ?? ""}
      data-depth={move.depth}
      style={{ "--depth": Math.min(move.depth, DEEPEST) }}
    >
      <button
        type="button"
        class={move.isFault ? "move at-fault" : "move"}
        aria-current={isCurrent}
        tabIndex={isCurrent ? 0 : -1}
        onClick={() => goTo(move)}
      >
        {move.side && <span class={`man ${move.side}`} />}
        {move.depth > 0 && <span class="spoken">{words.value.moves.variation}</span>}
        <span>{move.label}</span>
        {remark && <b class="mark">{remark.mark}</b>}
      </button>
      {prose && <p class="prose">{prose}</p>}
    </li>
  );
}

const isWelcomed = signal(read("welcomed") !== undefined);

function Welcome(): JSX.Element | null {
  const say = words.value;
  const close = (): void => {
    isWelcomed.value = true;
    write("welcomed", "yes");
  };
  const explain = (): void => {
    dialog.value = "help";
  };
  if (isWelcomed.value || draft.value?.example !== "lurching") return null;
  return (
    <aside class="welcome">
      <p>
        {say.moves.welcome}{" "}
        <button type="button" class="link" onClick={explain}>
          {say.menu.help}
        </button>
      </p>
      <Button look="bare" icon="close" label={say.menu.close} onClick={close} />
    </aside>
  );
}
