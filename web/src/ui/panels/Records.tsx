import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Listing } from "#binding";
import { refuse } from "../../state/notice";
import { ask, text, view } from "../../state/record";
import { language, words } from "../../state/settings";
import { moveTo } from "../../text/editor";
import { Button } from "../Button";
import { useCurrentInSight } from "../focus";

/** Listing checks every record, so it waits for a pause in the typing. */
const PAUSE_MILLISECONDS = 200;
const PAGE = 200;

export function Records(): JSX.Element {
  const [listed, setListed] = useState<{ text: string; records: Listing[] }>();
  const [sought, setSought] = useState("");
  const [most, setMost] = useState(PAGE);
  useEffect(() => {
    const list = (): void => {
      try {
        setListed({ text: text.value, records: ask((handle) => handle.listings()) });
      } catch (reason) {
        refuse(reason);
      }
    };
    const timer = setTimeout(list, listed ? PAUSE_MILLISECONDS : 0);
    return () => clearTimeout(timer);
  }, [text.value, language.value]);

  const current = view.value?.record.index;
  useCurrentInSight(listed && current);
  const say = words.value.records;
  const matches = (listed?.records ?? [])
    .map((record, index) => ({ ...record, index }))
    .filter(({ title, summary }) => folded(`${title} ${summary}`).includes(folded(sought)));
  const faulty = listed?.records.filter(({ verdict }) => !["legal", "irregular"].includes(verdict));
  return (
    <div class="records">
      <div class="row">
        <input
          type="search"
          aria-label={say.search}
          placeholder={say.search}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
        <span class="aside">{listed && say.count(listed.records.length, faulty?.length ?? 0)}</span>
      </div>
      <ol class="entries">
        {matches.slice(0, most).map(({ index, from, title, verdict, summary }) => (
          <li key={index}>
            <button
              type="button"
              aria-current={index === current}
              onClick={() => listed?.text === text.value && moveTo({ cursor: from })}
            >
              <strong>
                {index + 1}. {title || words.value.board.untitled}
              </strong>
              <small class={verdict}>{summary}</small>
            </button>
          </li>
        ))}
      </ol>
      {matches.length > most && <Button label={say.more} onClick={() => setMost(most + PAGE)} />}
    </div>
  );
}

/** Without its accents and capitals. */
const folded = (words: string): string =>
  words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
