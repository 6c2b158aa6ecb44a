import type { JSX } from "preact";
import type { Game, Side } from "#binding";
import { letEnginePlay } from "../../state/analysis";
import { run } from "../../state/commands";
import { openText } from "../../state/desk";
import { openGame, openSketch, pick } from "../../state/opening";
import { showText } from "../../state/panels";
import { words } from "../../state/settings";
import { editor } from "../../text/editor";
import { Coaching } from "../Coaching";
import { Entry } from "./Entry";

function againstEngine(opponent: Side): void {
  openGame("anglicorum", [], { opponent });
  if (opponent === "red") letEnginePlay();
}

function setUp(game: Game, tags: [string, string][] = []): void {
  openGame(game, tags);
  openSketch();
  if (game === "anglicorum") run({ do: "clear" });
}

function blank(): void {
  openText("");
  showText();
  setTimeout(() => editor.focus());
}

const onBoard = (board: string, hole: string): [string, string][] => [
  ["Board", board],
  ["Start", `all but ${hole}`],
];

const STARTS = {
  anglicorum: {
    asRed: () => againstEngine("white"),
    asWhite: () => againstEngine("red"),
    twoPlayers: () => openGame("anglicorum", []),
    sketch: () => setUp("anglicorum"),
  },
  solitaire: {
    french: () => openGame("solitaire", onBoard("french", "c1")),
    english: () => openGame("solitaire", onBoard("english", "d4")),
    croix: () => openGame("solitaire", [["Problem", "croix"]]),
    octogone: () => openGame("solitaire", [["Problem", "octogone"]]),
    triolet: () => openGame("solitaire", [["Problem", "triolet"]]),
    lecteur: () => openGame("solitaire", [["Problem", "lecteur"]]),
    frenchSketch: () => setUp("solitaire", onBoard("french", "d4")),
    englishSketch: () => setUp("solitaire", onBoard("english", "d4")),
  },
};

export function New(): JSX.Element {
  const say: Record<string, [string, string]> = words.value.starts;
  const entries = (starts: Record<string, () => void>): JSX.Element => (
    <ul class="entries">
      {Object.entries(starts).map(([name, open]) => (
        <Entry key={name} title={say[name]?.[0] ?? name} detail={say[name]?.[1]} open={open} />
      ))}
    </ul>
  );
  return (
    <>
      {entries({ blank, season: () => pick("folder") })}
      <div class="columns">
        {(["anglicorum", "solitaire"] as const).map((game) => (
          <section key={game}>
            <h3>{words.value.board.games[game]}</h3>
            {entries(STARTS[game])}
            {game === "anglicorum" && (
              <div class="form">
                <Coaching />
              </div>
            )}
          </section>
        ))}
      </div>
    </>
  );
}
