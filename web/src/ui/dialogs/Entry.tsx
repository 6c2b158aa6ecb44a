import type { ComponentChildren, JSX } from "preact";
import { attempt } from "../../state/notice";

interface Props {
  title: string;
  detail?: string;
  open: () => unknown;
  children?: ComponentChildren;
}

/** Something that can be opened, in a list. */
export function Entry({ title, detail, open, children }: Props): JSX.Element {
  return (
    <li>
      <button type="button" onClick={() => attempt(open)}>
        <strong>{title}</strong>
        {detail && <small>{detail}</small>}
      </button>
      {children}
    </li>
  );
}
