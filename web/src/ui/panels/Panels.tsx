import type { JSX } from "preact";
import { chosenTab, isDesk, type Tab, tab, tabs } from "../../state/panels";
import { words } from "../../state/settings";
import { leaveNoFocus } from "../focus";
import { Analyse } from "./Analyse";
import { Annotate } from "./Annotate";
import { Game } from "./Game";
import { Moves } from "./Moves";
import { Records } from "./Records";
import { TextPanel } from "./TextPanel";

const PANELS: Record<Tab, () => JSX.Element> = {
  records: Records,
  moves: Moves,
  text: TextPanel,
  annotate: Annotate,
  analyse: Analyse,
  game: Game,
};

function choose(name: Tab | undefined): void {
  if (name) chosenTab.value = name;
}

function onKeyDown(event: KeyboardEvent): void {
  const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!way || event.shiftKey) return;
  event.preventDefault();
  choose(tabs.value.at((tabs.value.indexOf(tab.value) + way) % tabs.value.length));
  document.getElementById(`tab-${tab.value}`)?.focus();
}

export function Panels(): JSX.Element {
  const Panel = PANELS[tab.value];
  return (
    <div class="panels">
      <section class="card tabbed">
        <div role="tablist" onKeyDown={onKeyDown} onMouseDown={leaveNoFocus}>
          {tabs.value.map((name) => (
            <button
              key={name}
              type="button"
              role="tab"
              id={`tab-${name}`}
              aria-selected={name === tab.value}
              aria-controls="panel"
              tabIndex={name === tab.value ? 0 : -1}
              onClick={() => choose(name)}
            >
              {words.value.tabs[name]}
            </button>
          ))}
        </div>
        <div key={tab.value} id="panel" role="tabpanel" aria-labelledby={`tab-${tab.value}`}>
          <Panel />
        </div>
      </section>
      {isDesk.value && (
        <section class="card" aria-label={words.value.tabs.text}>
          <TextPanel />
        </section>
      )}
    </div>
  );
}
