import type { JSX } from "preact";

/** The library wrote this markup, and escapes what a record says. */
export function Drawing({ svg, kind }: { svg: string; kind: string }): JSX.Element {
  return <div class={kind} aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />;
}
