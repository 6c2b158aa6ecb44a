import type { JSX } from "preact";
import type { Answer } from "#binding";
import { goTo, stepAt } from "../../state/commands";
import { step } from "../../state/record";
import { words } from "../../state/settings";

/** Red's estimated chance through the game. The list below it says the same in words. */
export function Chart({ chances, remarks }: Pick<Answer, "chances" | "remarks">): JSX.Element {
  const last = chances.length - 1;
  const across = (index: number): number => (100 * index) / last;
  const down = (red: number): number => 100 * (1 - red);
  const outline = chances.map(({ red }, index) => `${across(index)},${down(red)}`).join(" ");
  const current = chances.findIndex((chance) => chance.step === step.value?.address);

  const onPointerDown = (event: PointerEvent & { currentTarget: Element }): void => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const chosen = chances[Math.round((last * (event.clientX - left)) / width)];
    goTo(stepAt(chosen?.step));
  };
  return (
    <figure class="chart">
      <svg aria-hidden="true" onPointerDown={onPointerDown}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${outline} 100,100`} />
        </svg>
        <line class="even" x1="0" x2="100%" y1="50%" y2="50%" />
        {current >= 0 && <line x1={`${across(current)}%`} x2={`${across(current)}%`} y2="100%" />}
        {chances.map(
          ({ step, red }, index) =>
            remarks.some((remark) => remark.step === step) && (
              <circle key={step} cx={`${across(index)}%`} cy={`${down(red)}%`} r="4" />
            ),
        )}
      </svg>
      <figcaption class="aside">{words.value.analyse.chart}</figcaption>
    </figure>
  );
}
