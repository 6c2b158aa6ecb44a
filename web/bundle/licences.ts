// The notices of all that is built into the page, which their licences ask us to pass on.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

interface Package {
  name: string;
  folder: string;
}

export function licences(): string {
  const holders = new Map<string, string[]>();
  for (const { name, folder } of [...crates(), ...scripts()]) {
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copyright)/i.test(file));
    const chosen = files.filter((file) => !/apache|fonts/i.test(file));
    for (const file of chosen.length > 0 ? chosen : files) {
      const text = readFileSync(join(folder, file), "utf8").trim();
      holders.set(text, [...(holders.get(text) ?? []), name]);
    }
  }
  return [...holders].map(([text, names]) => `== ${names.join(", ")} ==\n\n${text}`).join("\n\n");
}

function crates(): Package[] {
  const cargo = (...args: string[]): string =>
    execFileSync("cargo", [...args, "--locked", "--manifest-path", "wasm/Cargo.toml"], {
      encoding: "utf8",
      maxBuffer: 1e8,
    });
  const target = "wasm32-unknown-unknown";
  const tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", `--target=${target}`);
  const linked = new Set(tree.split("\n").map((line) => line.split(" ")[0]));
  const { packages }: { packages: { name: string; manifest_path: string }[] } = JSON.parse(
    cargo("metadata", "--format-version=1", `--filter-platform=${target}`),
  );
  return packages
    .filter(({ name }) => linked.has(name))
    .map(({ name, manifest_path }) => ({ name, folder: dirname(manifest_path) }));
}

function scripts(): Package[] {
  const { packages }: { packages: Record<string, { dev?: boolean }> } = JSON.parse(
    readFileSync("package-lock.json", "utf8"),
  );
  return Object.entries(packages)
    .filter(([folder, { dev }]) => folder !== "" && !dev)
    .map(([folder]) => ({ name: folder.replace("node_modules/", ""), folder }));
}
