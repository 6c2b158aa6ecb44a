// A text of many records: their list, or the players' standings.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Spreadsheet, Text } from "#binding";
import { goToRecord, hasError } from "../../state/commands";
import { draft, dropNotes } from "../../state/desk";
import { save, saveCsv } from "../../state/exports";
import { attempt, refuse } from "../../state/notice";
import { ask, origins, text, view } from "../../state/record";
import { language, words } from "../../state/settings";
import { Button } from "../Button";
import { useCurrentInSight } from "../focus";
import { Said } from "../Said";
import { NextFault } from "./TextPanel";

const PAUSE_MILLISECONDS = 200;
const PAGE = 200;

const sheet = signal<Spreadsheet>("games");

export function Records(): JSX.Element {
  const say = words.value.records;
  const tab = (name: Spreadsheet): JSX.Element => {
    const choose = (): void => {
      sheet.value = name;
    };
    return <Button label={say.sheets[name]} isPressed={sheet.value === name} onClick={choose} />;
  };
  return (
    <div class="records">
      <div class="pinned">
        <Notes />
        <div class="row">
          {tab("games")}
          {tab("standings")}
          <NextFault />
          <Button look="quiet" icon="save" label={say.archive} onClick={save} />
          <Button
            look="quiet"
            icon="save"
            label="CSV"
            onClick={() => attempt(() => saveCsv(sheet.value))}
          />
        </div>
      </div>
      {sheet.value === "games" ? <Games /> : <Standings />}
    </div>
  );
}

function Notes(): JSX.Element | null {
  const notes = draft.value?.notes;
  if (!notes?.length) return null;
  return (
    <div class="notes" role="status">
      <p>
        <Said words={notes.join("\n")} />
      </p>
      <Button look="bare" icon="close" label={words.value.menu.close} onClick={dropNotes} />
    </div>
  );
}

/** The answer and the text that it is about. It checks every record, so it waits for a pause in the typing. */
function useAnswer<T>(question: (handle: Text) => T): [T?, string?] {
  const [answered, setAnswered] = useState<[T?, string?]>([]);
  useEffect(() => {
    const answer = (): void => {
      try {
        setAnswered([ask(question), text.value]);
      } catch (reason) {
        refuse(reason);
      }
    };
    const timer = setTimeout(answer, answered[0] ? PAUSE_MILLISECONDS : 0);
    return () => clearTimeout(timer);
  }, [text.value, language.value]);
  return answered;
}

function Games(): JSX.Element {
  const [records, listedText] = useAnswer((handle) => handle.listings(origins.value));
  const [sought, setSought] = useState("");
  const [more, setMore] = useState(0);
  const current = view.value?.record.index ?? 0;
  useCurrentInSight(records && current);
  const say = words.value.records;
  const matches = (records ?? [])
    .map((record, index) => ({ ...record, index }))
    .filter(({ title, details, copy, summary }) =>
      folded([title, ...details, copy, summary].join(" ")).includes(folded(sought)),
    );
  const most = PAGE * (1 + Math.max(more, Math.floor(current / PAGE)));
  return (
    <>
      <div class="row">
        <input
          type="search"
          aria-label={say.search}
          placeholder={say.search}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
        <span class="aside">
          {records && say.count(records.length, records.filter(hasError).length)}
        </span>
      </div>
      <ol class="entries">
        {matches.slice(0, most).map((record) => (
          <li key={record.index}>
            <button
              type="button"
              aria-current={record.index === current}
              onClick={() => listedText === text.value && goToRecord(record)}
            >
              <strong>
                {record.index + 1}. {record.title || words.value.board.untitled}
              </strong>
              {record.details.length > 0 && <small>{record.details.join(" · ")}</small>}
              <small class={record.verdict}>{record.summary}</small>
              {record.copy && <small class="incomplete">{record.copy}</small>}
              {record.warnings > 0 && (
                <small class="incomplete">{say.warnings(record.warnings)}</small>
              )}
            </button>
          </li>
        ))}
      </ol>
      {matches.length > most && <Button label={say.more} onClick={() => setMore(most / PAGE)} />}
    </>
  );
}

const FIGURES = ["points", "games", "wins", "draws", "losses"] as const;

function Standings(): JSX.Element {
  const [season] = useAnswer((handle) => handle.season());
  const say = words.value.records.columns;
  return (
    <>
      {season?.notes.map((note) => (
        <p key={note} class="incomplete">
          {note}
        </p>
      ))}
      <table class="standings">
        <thead>
          <tr>
            <th scope="col">{say.player}</th>
            {FIGURES.map((figure) => (
              <th key={figure} scope="col">
                {say[figure]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {season?.ranks.map((row) => (
            <tr key={row.player}>
              <th scope="row">
                {row.rank}. {row.player}
              </th>
              {FIGURES.map((figure) => (
                <td key={figure}>{row[figure].toLocaleString(language.value)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

/** Without its accents and capitals. */
const folded = (words: string): string =>
  words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
