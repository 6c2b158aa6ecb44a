import type { JSX } from "preact";

/** The only markup that enters the page. The library wrote it, and escapes what a record says. */
export function Drawing({ svg, kind }: { svg: string; kind: string }): JSX.Element {
  return <div class={kind} aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />;
}
