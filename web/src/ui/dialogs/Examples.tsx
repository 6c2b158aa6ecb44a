import type { JSX } from "preact";
import { examples, openExample } from "../../state/opening";
import { words } from "../../state/settings";
import { Entry } from "./Entry";

export function Examples(): JSX.Element {
  return (
    <div class="columns">
      {(["anglicorum", "solitaire"] as const).map((game) => (
        <section key={game}>
          <h3>{words.value.board.games[game]}</h3>
          <ul class="entries">
            {examples.value
              .filter((example) => example.game === game)
              .map(({ name, title }) => (
                <Entry key={name} title={title} open={() => openExample(name)} />
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
