import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Scope } from "#binding";
import { copy, drawing, print, savePage, savePng, saveSvg, svgBlob } from "../../state/exports";
import { attempt } from "../../state/notice";
import { link } from "../../state/opening";
import { words } from "../../state/settings";
import { Button } from "../Button";
import { Choice } from "../Field";

const SCOPES: Scope[] = ["position", "marked", "every"];

export function Share(): JSX.Element {
  const [scope, setScope] = useState<Scope>("position");
  const [preview, setPreview] = useState<string>();
  const [copied, setCopied] = useState<string>();
  useEffect(() => {
    let url = "";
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
  const choices = SCOPES.map((value) => ({ value, label: say.scopes[value] }));
  return (
    <div class="columns">
      <div class="form">
        <Choice label={say.scope} value={scope} choices={choices} onChange={setScope} />
        <div class="row">
          {action(say.png, () => savePng(scope))}
          {action(say.svg, () => saveSvg(scope))}
          {action(say.ascii, () => offer(drawing("ascii", scope)))}
          {action(say.print, () => print(scope))}
        </div>
        <h3>{say.whole}</h3>
        <div class="row">
          {action(say.link, async () => offer(await link()))}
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
