// The questions that can be put to the engine and the solver, and their last answer.

import type { JSX } from "preact";
import type { Game, Job } from "#binding";
import { analyse, finding, play, writeIn } from "../../state/analysis";
import { goTo } from "../../state/commands";
import { view } from "../../state/record";
import { words } from "../../state/settings";
import { Button } from "../Button";
import { Chart } from "./Chart";

type Question = Exclude<Job["do"], "repair" | "reply">;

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

function Finding(): JSX.Element | null {
  const found = finding.value;
  if (!found) return null;
  const { lines, offers, remarks, chances, edit } = found.answer;
  const say = words.value.analyse;
  const stepAt = (address: string) => view.value?.steps.find((step) => step.address === address);
  return (
    <>
      {chances.length > 1 && <Chart {...{ chances, remarks }} />}
      {edit && <Button look="main" label={say.writeIn} onClick={() => writeIn(found)} />}
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <ol class="entries">
        {offers.map(({ turns, detail }) => (
          <li key={turns}>
            <button type="button" class="offer" onClick={() => play({ do: "play", turns })}>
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
    </>
  );
}
