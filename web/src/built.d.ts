// The modules that `bundle/main.ts` makes.

declare module "built:binding" {
  /** A copy of the binding that has yet to be started. */
  export default function freshBinding(): typeof import("#binding");
}

declare module "built:worker" {
  const code: string;
  export default code;
}
