// How well the engine plays, and whether a tutor watches.

import type { JSX } from "preact";
import { hasTutor, LEVELS, level, setLevel, setTutor, words } from "../state/settings";
import { Choice } from "./Field";

export function Coaching(): JSX.Element {
  const say = words.value.game;
  const levels = LEVELS.map((value) => ({ value, label: say.levels[value] }));
  const tutors = [
    { value: false, label: say.tutors.off },
    { value: true, label: say.tutors.on },
  ];
  return (
    <>
      <Choice label={say.level} value={level.value} choices={levels} onChange={setLevel} />
      <Choice label={say.tutor} value={hasTutor.value} choices={tutors} onChange={setTutor} />
    </>
  );
}
