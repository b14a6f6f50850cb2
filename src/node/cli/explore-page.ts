import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { escaped } from "../../present/markup.js";
import { page } from "../../present/page/shell.js";
import { fail } from "../../values/faults.js";
import type { ForPage } from "../../web/given.js";
import { surroundingsWith } from "../files/load.js";
import { shippedFile } from "../files/read.js";
import { bundleForPage } from "../pool/bundle.js";
import type { Flags } from "./command.js";
import { projectOf, shippedFiles } from "./explore-project.js";

const built = (name: string, encoding: BufferEncoding = "utf8"): string =>
  readFileSync(shippedFile(`browser/${name}`), encoding);

/** The workbench as one file: its scripts as they were bundled for the browser, its scenarios, and any plug-ins. */
export async function workbenchPage(flags: Flags): Promise<string> {
  const surroundings = await surroundingsWith(flags.plugin);
  const opening = projectOf(flags, surroundings);
  const plugins = await Promise.all(surroundings.plugins.map(bundled));
  const forWorker = `const swimlabGiven = { shipped: ${JSON.stringify(shippedFiles())}, plugins: [${plugins}] };\n`;
  const worker = built("worker.js.gz", "base64");
  const given = JSON.stringify({ opening, forWorker, worker } satisfies ForPage).replace(
    /<(?=\/|!--|script)/gi,
    "\\u003c",
  );
  const script = built("page.js").replace(/<(?=\/script|!--)/gi, "\\x3C");
  const body = `<div id="workbench"><p class="note">The workbench is starting. It needs JavaScript.</p></div>
<pre id="licences" hidden>${built("LICENCES.txt").split(/\r?\n/).map(escaped).join("\n")}</pre>
<script type="application/json" id="given">${given}</script>
<script>${script}</script>`;
  const scriptHash = createHash("sha256").update(script).digest("base64");
  return page("swimlab", body, { moreStyle: built("style.css"), scriptHash });
}

async function bundled(path: string): Promise<string> {
  const load = await bundleForPage(path).catch((error: Error) =>
    fail({ file: "--plugin" }, `${path} cannot run in a browser: ${error.message}`),
  );
  return `{ file: ${JSON.stringify(basename(path))}, load: ${load} }`;
}
