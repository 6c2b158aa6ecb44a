// Puts the wasm, the scripts and the style into the one file. `web/build` runs it.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { licences } from "./licences";

const OUTPUT = "dist/lympold.html";
const MOST_BYTES = 3_000_000;

async function bundled(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: "utf8",
    legalComments: "none",
    target: ["es2022", "chrome115", "firefox121", "safari16.4"],
    ...options,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

/** A module of `src/built.d.ts`. */
function builtModule(name: string, contents: string): Plugin {
  const filter = new RegExp(`^built:${name}$`);
  return {
    name,
    setup(bundler) {
      bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: "built" }));
      bundler.onLoad({ filter, namespace: "built" }, () => ({ contents }));
    },
  };
}

// As a module the binding could start only one instance, and a broken one must be replaced.
const glue = await bundled("dist/wasm/lympold_web.js", { globalName: "binding" });
const binding = builtModule("binding", `export default function () { ${glue}; return binding; }`);
const workerCode = await bundled("src/library/worker.ts", { plugins: [binding] });
const worker = builtModule("worker", `export default ${JSON.stringify(workerCode)};`);
const script = await bundled("src/main.tsx", { plugins: [binding, worker] });
const start = await bundled("src/start.ts");

const packed = (contents: string | Buffer): string =>
  gzipSync(contents, { level: 9 }).toString("base64");
const hash = (code: string): string =>
  `'sha256-${createHash("sha256").update(code).digest("base64")}'`;

const parts: Record<string, string> = {
  start,
  script: packed(script),
  hashes: [start, script].map(hash).join(" "),
  style: await bundled("src/style/index.css"),
  wasm: packed(readFileSync("dist/wasm/lympold_web_bg.wasm")),
  licences: licences().replaceAll("--", "- -"),
};
const template = readFileSync("src/page.template", "utf8");
const page = template.replace(/\{\{(\w+)\}\}/g, (slot, name: string) => parts[name] ?? slot);

const size = Buffer.byteLength(page);
if (size > MOST_BYTES) throw new Error(`the page has ${size} bytes, over ${MOST_BYTES}`);
writeFileSync(OUTPUT, page);
console.log(`web/${OUTPUT}: ${size} bytes`);
