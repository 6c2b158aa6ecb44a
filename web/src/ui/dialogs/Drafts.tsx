import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { deleteDraft, draft, openDraft } from "../../state/desk";
import { allDrafts, type Draft } from "../../state/drafts";
import { saveAll } from "../../state/exports";
import { attempt } from "../../state/notice";
import { dialog } from "../../state/panels";
import { language, words } from "../../state/settings";
import { Button } from "../Button";
import { Entry } from "./Entry";

const EXCERPT_LENGTH = 120;

export function Drafts(): JSX.Element {
  const [drafts, setDrafts] = useState(allDrafts);
  const say = words.value.drafts;
  const renew = (): void => setDrafts(allDrafts());
  const isOpen = ({ id }: Draft): boolean => id === draft.value?.id;
  const open = (chosen: Draft): void => {
    if (isOpen(chosen)) dialog.value = undefined;
    else openDraft(chosen);
  };
  const remove = (chosen: Draft): void => {
    deleteDraft(chosen, renew);
    renew();
  };
  const time = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });
  const ending = ({ text }: Draft): string =>
    text.trim().split("\n").at(-1)?.slice(0, EXCERPT_LENGTH) ?? "";
  return (
    <>
      <div class="advice">
        <p class="aside">{say.advice}</p>
        <Button icon="save" label={say.saveAll} onClick={() => attempt(saveAll)} />
      </div>
      <ul class="entries">
        {drafts.map((kept) => (
          <Entry
            key={kept.id}
            title={kept.fileName || kept.title}
            detail={`${isOpen(kept) ? say.open : time.format(kept.changed)} · ${ending(kept)}`}
            open={() => open(kept)}
          >
            {!isOpen(kept) && (
              <Button look="bare" icon="delete" label={say.delete} onClick={() => remove(kept)} />
            )}
          </Entry>
        ))}
      </ul>
    </>
  );
}
