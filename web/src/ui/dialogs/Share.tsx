import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Scope } from "#binding";
import {
  chosenScope,
  copy,
  drawing,
  savePage,
  savePng,
  saveSvg,
  svgBlob,
} from "../../state/exports";
import { attempt } from "../../state/notice";
import { link } from "../../state/opening";
import { isSequence } from "../../state/record";
import { words } from "../../state/settings";
import { Button } from "../Button";
import { Choice } from "../Field";

const SCOPES: Scope[] = ["position", "marked", "every"];

export function Share(): JSX.Element {
  const [scope, setScope] = useState<Scope>(isSequence.value ? "marked" : "position");
  const [address, setAddress] = useState<string>();
  const [preview, setPreview] = useState<string>();
  const [copied, setCopied] = useState<string>();
  // The link is made beforehand, since Safari lets a page copy only at the very click.
  useEffect(() => void link().then(setAddress), []);
  useEffect(() => {
    let url = "";
    chosenScope.value = scope;
    attempt(() => {
      url = URL.createObjectURL(svgBlob(scope));
    });
    setPreview(url);
    return () => URL.revokeObjectURL(url);
  }, [scope]);

  const say = words.value.share;
  const action = (label: string, work: () => unknown): JSX.Element => (
    <Button label={label} onClick={() => attempt(work)} />
  );
  const offer = (text: string): Promise<void> => {
    setCopied(text);
    return copy(text);
  };
  const labels = isSequence.value ? { ...say.scopes, marked: say.sketches } : say.scopes;
  const scopes = SCOPES.filter((value) => !isSequence.value || value !== "every");
  const choices = scopes.map((value) => ({ value, label: labels[value] }));
  return (
    <div class="columns">
      <div class="form">
        <Choice label={say.scope} value={scope} choices={choices} onChange={setScope} />
        <div class="row">
          {action(say.png, () => savePng(scope))}
          {action(say.svg, () => saveSvg(scope))}
          {action(say.ascii, () => offer(drawing("ascii", scope)))}
          {action(say.print, () => window.print())}
        </div>
        <h3>{say.whole}</h3>
        <div class="row">
          <Button label={say.link} isDisabled={!address} onClick={() => offer(address ?? "")} />
          {action(say.page, savePage)}
        </div>
        <p class="aside">{location.protocol === "file:" ? say.localLink : say.hostedLink}</p>
        {copied && (
          <textarea
            class="copied"
            readOnly
            rows={5}
            wrap="off"
            aria-label={say.copied}
            value={copied}
            onFocus={(event) => event.currentTarget.select()}
          />
        )}
      </div>
      {preview && (
        <div class="preview">
          <img src={preview} alt={say.preview} />
        </div>
      )}
    </div>
  );
}
