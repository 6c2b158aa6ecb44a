// The questions that can be put to the engine and the solver, and their last answer.

import type { JSX } from "preact";
import type { Game, Job } from "#binding";
import {
  analyse,
  type Finding,
  finding,
  play,
  pointedOffer,
  readAs,
  review,
  showBetter,
  writeIn,
} from "../../state/analysis";
import { goTo, stepAt } from "../../state/commands";
import { step, view } from "../../state/record";
import { words } from "../../state/settings";
import { Button } from "../Button";
import { Said } from "../Said";
import { Chart } from "./Chart";

type Question = Exclude<Job["do"], "repair" | "reply" | "tutor">;

const QUESTIONS: Record<Game, Question[]> = {
  anglicorum: ["hint", "review", "exact", "readings"],
  solitaire: ["hint", "jumps", "solve", "shortest", "count", "review"],
};

export function Analyse(): JSX.Element {
  const say = words.value.analyse;
  const game = view.value?.isSketch ? undefined : view.value?.game;
  if (!game) return <p class="aside">{say.noGame}</p>;
  return (
    <div class="form">
      <div class="row">
        {QUESTIONS[game].map((question) => (
          <Button
            key={question}
            label={say.questions[question]}
            onClick={() => analyse({ do: question })}
          />
        ))}
      </div>
      <div class="answer" aria-live="polite">
        {finding.value && <Found found={finding.value} />}
        {review.value && <Found found={review.value} />}
        {!finding.value && !review.value && <p class="aside">{say.advice[game]}</p>}
      </div>
    </div>
  );
}

/** A line would otherwise break at the hyphen within a jump. */
const unbroken = (turns: string): JSX.Element[] =>
  turns.split(" ").map((word) => (
    <>
      <span class="unbroken">{word}</span>{" "}
    </>
  ));

const pointAt = (index: number) => (): void => {
  pointedOffer.value = index;
};

function Found({ found }: { found: Finding }): JSX.Element {
  const { lines, offers, remarks, line, chances, readings, edits } = found.answer;
  const say = words.value.analyse;
  const isElsewhere =
    found.job.do === "review" && !step.value?.isFault && !line.includes(step.value?.address ?? "");
  const hasChart = chances.length > 1;
  const prose = lines.map((line) => (
    <p key={line}>
      <Said words={line} />
    </p>
  ));
  return (
    <section>
      {isElsewhere && <p class="incomplete">{say.otherLine}</p>}
      {hasChart && <Chart {...{ chances, remarks }} />}
      {edits.length > 0 && (
        <Button look="main" label={say.writeIn} onClick={() => writeIn(found)} />
      )}
      {!hasChart && prose}
      <ol class="entries">
        {offers.map(({ turns, detail }, index) => (
          <li key={turns}>
            <button
              type="button"
              class="offer"
              aria-current={offers.length > 1 && index === pointedOffer.value}
              onPointerEnter={pointAt(index)}
              onFocus={pointAt(index)}
              onClick={() => play({ do: "play", with: turns })}
            >
              <strong>{unbroken(turns)}</strong>
              <small>{detail}</small>
              <em>{say.play}</em>
            </button>
          </li>
        ))}
        {readings.map((rules) => (
          <li key={rules.labels.join()}>
            <p>{rules.labels.join(" · ")}</p>
            {rules.tags.length > 0 ? (
              <Button label={say.readSo} onClick={() => readAs(rules)} />
            ) : (
              <small>{say.inForce}</small>
            )}
          </li>
        ))}
        {remarks.map((remark) => (
          <li key={remark.step}>
            <button type="button" onClick={() => goTo(stepAt(remark.step))}>
              <strong>
                {stepAt(remark.step)?.label} <b class="mark">{remark.mark}</b>
              </strong>
              <small>{remark.text}</small>
            </button>
            {remark.better && (
              <Button label={say.better} onClick={() => showBetter(found, remark)} />
            )}
          </li>
        ))}
      </ol>
      {hasChart && prose}
    </section>
  );
}
