import { readFileSync } from "node:fs";
import { escaped } from "../../present/markup.js";
import { page } from "../../present/page/shell.js";
import { casesOf } from "../../scenario/cases.js";
import { documentOf } from "../../scenario/document.js";
import type { Scenario } from "../../scenario/scenario.js";
import { fail } from "../../values/faults.js";
import moreStyle from "../../web/explore.css";
import { shippedFile } from "../files/read.js";
import { bundleForPage } from "../pool/bundle.js";

/** The live page: the scenario, and the engine and charts as they were bundled for the browser. */
export async function explorePage(scenario: Scenario): Promise<string> {
  // The page has no way to report what is wrong with a scenario that it opens with.
  casesOf(scenario);
  const plugins = `globalThis.swimlabPlugins = [${(await Promise.all(scenario.surroundings.plugins.map(bundled))).join(",")}];\n`;
  const script = (name: string): string => plugins + readFileSync(shippedFile(`browser/${name}.js`), "utf8");
  const data = JSON.stringify({ scenario: documentOf(scenario), worker: script("worker") }).replaceAll(
    "<",
    "\\u003c",
  );
  const licences = readFileSync(shippedFile("browser/LICENCES.txt"), "utf8").split(/\r?\n/);
  const body = `<h1>${escaped(scenario.name)}</h1>
<p class="note">Change anything, and see what it does. The address keeps your changes.</p>
<noscript>This page needs JavaScript.</noscript>
<main>
<section id="results" aria-label="Results">
<div class="actions">
<button id="save-scenario" type="button">Save scenario</button>
<button id="save-csv" type="button">Save CSV</button>
<button id="reset" type="button">Undo all changes</button>
</div>
<p id="status" class="note" role="status"></p>
<div id="figures"></div>
<h2>One swim, roll by roll</h2>
<div class="actions">
<button id="roll" type="button">Roll a swim</button>
<label>under <select id="roll-ruleset"></select></label>
<label>to <select id="roll-shore"></select></label>
</div>
<div id="story" aria-live="polite"></div>
</section>
<form id="controls" aria-label="Controls"></form>
</main>
<details class="note" id="licences"><summary>Licences of the libraries in this page</summary>
<pre style="white-space: pre-wrap; overflow-wrap: anywhere">${licences.map(escaped).join("\n")}</pre>
</details>
<p id="glance" aria-hidden="true"></p>
<script type="application/json" id="data">${data}</script>
<script>${script("page").replace(/<(?=\/script|!--)/gi, "\\x3C")}</script>`;
  return page(`${scenario.name}: explore`, body, { moreStyle, scripts: true });
}

function bundled(path: string): Promise<string> {
  return bundleForPage(path).catch((error: Error) =>
    fail({ file: "--plugin" }, `${path} cannot run in a browser: ${error.message}`),
  );
}
