// The record's text, its verdict, and each fault with its fix.

import type { JSX } from "preact";
import type { Fault } from "#binding";
import { repair } from "../../state/analysis";
import { applyFix, goToRecord, nextFaulty, run } from "../../state/commands";
import { tell } from "../../state/notice";
import { showText } from "../../state/panels";
import { isArchive, isImport, text, view } from "../../state/record";
import { words } from "../../state/settings";
import { editor, moveTo, showCursor } from "../../text/editor";
import { Button } from "../Button";
import { Said } from "../Said";

function holdEditor(holder: HTMLElement | null): void {
  holder?.append(editor.dom);
  if (holder) showCursor();
}

const ROLES = ["move", "picture", "tag", "gap", "aside"] as const;

export function NextFault(): JSX.Element {
  const say = words.value.records;
  const goOn = (): void => {
    const next = nextFaulty();
    goToRecord(next);
    if (next) showText();
    else tell(say.noFault);
  };
  return <Button label={say.nextFault} onClick={goOn} />;
}

export function TextPanel(): JSX.Element {
  const shown = text.value.trim() === "" ? undefined : view.value;
  const say = words.value.text;
  const isUntidy = shown?.verdict === "legal" && shown.faults.length > 0;
  const canBeRepaired = shown?.verdict === "illegal" || shown?.verdict === "incomplete";
  return (
    <div class="text">
      <div class="editor" ref={holdEditor} />
      {isImport.value && (
        <p class="key">
          {ROLES.filter((role) => shown?.spans.some(({ kind }) => kind === role)).map((role) => (
            <span key={role} class={`is-${role}`}>
              {say.roles[role]}
            </span>
          ))}
        </p>
      )}
      <div class="report">
        <div class="row">
          <p class={`summary ${shown?.verdict}`} role="status">
            {shown?.summary}
          </p>
          {canBeRepaired && <Button label={say.repair} onClick={repair} />}
          {isUntidy && <Button label={words.value.game.tidy} onClick={() => run({ do: "tidy" })} />}
          {isArchive.value && <NextFault />}
        </div>
        <ul class="faults">
          {shown?.faults.toSorted(bySeverity).map((fault) => (
            <FaultEntry key={`${fault.from} ${fault.message}`} fault={fault} />
          ))}
        </ul>
      </div>
    </div>
  );
}

const SEVERITIES = ["error", "warning", "note"];
const bySeverity = (one: Fault, other: Fault): number =>
  SEVERITIES.indexOf(one.severity) - SEVERITIES.indexOf(other.severity);

function FaultEntry({ fault }: { fault: Fault }): JSX.Element {
  const say = words.value.text;
  const { fix, from, to } = fault;
  const line = editor.state.doc.lineAt(Math.min(from, editor.state.doc.length)).number;
  return (
    <li class={fault.severity}>
      <button type="button" onClick={() => moveTo({ cursor: to })}>
        <strong>
          {say.severities[fault.severity]}, {say.line(line)}
        </strong>{" "}
        <Said words={fault.message} />
        {fault.details.map((detail) => (
          <small key={detail}>
            <Said words={detail} />
          </small>
        ))}
      </button>
      {fix && <Button look="main" label={say.fix} onClick={() => applyFix(fix)} />}
    </li>
  );
}
