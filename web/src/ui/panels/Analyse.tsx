// The questions that can be put to the engine and the solver, and their last answer.

import type { JSX } from "preact";
import type { Game, Job } from "#binding";
import { analyse, finding, play, pointedOffer, writeIn } from "../../state/analysis";
import { goTo } from "../../state/commands";
import { view } from "../../state/record";
import { words } from "../../state/settings";
import { Button } from "../Button";
import { Said } from "../Said";
import { Chart } from "./Chart";

type Question = Exclude<Job["do"], "repair" | "reply" | "tutor">;

const QUESTIONS: Record<Game, Question[]> = {
  anglicorum: ["hint", "review", "exact"],
  solitaire: ["hint", "solve", "shortest", "count", "review"],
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
        {finding.value ? <Finding /> : <p class="aside">{say.advice[game]}</p>}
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

function Finding(): JSX.Element | null {
  const found = finding.value;
  if (!found) return null;
  const { lines, offers, remarks, chances, edits } = found.answer;
  const say = words.value.analyse;
  const stepAt = (address: string) => view.value?.steps.find((step) => step.address === address);
  const hasChart = chances.length > 1;
  const prose = lines.map((line) => (
    <p key={line}>
      <Said words={line} />
    </p>
  ));
  return (
    <>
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
        {remarks.map(({ step, mark, text }) => (
          <li key={step}>
            <button type="button" onClick={() => goTo(stepAt(step))}>
              <strong>
                {stepAt(step)?.label} <b class="mark">{mark}</b>
              </strong>
              <small>{text}</small>
            </button>
          </li>
        ))}
      </ol>
      {hasChart && prose}
    </>
  );
}
