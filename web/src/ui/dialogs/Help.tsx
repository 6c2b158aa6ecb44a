import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { view } from "../../state/record";
import { words } from "../../state/settings";
import { Button } from "../Button";

const TOPICS = ["anglicorum", "solitaire", "workbench"] as const;

export function Help(): JSX.Element {
  const [topic, setTopic] = useState<(typeof TOPICS)[number]>(view.value?.game ?? "workbench");
  const { help } = words.value;
  return (
    <div class="form">
      <div class="tools">
        {TOPICS.map((name) => (
          <Button
            key={name}
            label={help[name].title}
            isPressed={name === topic}
            onClick={() => setTopic(name)}
          />
        ))}
      </div>
      <p class="prose">{help[topic].lead}</p>
      <dl>
        {help[topic].points.map(([term, account]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{account}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
