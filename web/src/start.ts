// Unpacks the page's script and runs it. The content security policy knows it by its hash.

import { unpack } from "./library/packing";

async function start(): Promise<void> {
  const script = document.createElement("script");
  const packed = document.getElementById("script")?.textContent ?? "";
  script.textContent = new TextDecoder().decode(await unpack(packed));
  // The page's last words, that it cannot start, show only where this does not run or fails.
  addEventListener("error", fail);
  document.body.append(script);
  removeEventListener("error", fail);
}

function fail(): void {
  document.documentElement.classList.remove("runs");
}

document.documentElement.classList.add("runs");
start().catch(fail);
