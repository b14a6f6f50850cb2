// The workbench answers as the command does.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { capitalised } from "../../src/present/words.js";
import { QUESTIONS } from "../../src/questions/index.js";
import { CLI } from "../helpers.js";
import { AVERAGE } from "./open.js";
import { isInView, shipped, workbench } from "./workbench.js";

const FOR_EVERY_QUESTION = `${AVERAGE}
expect: [{ ruleset: 1e-style, survival: { min: 99% } }]
screen: [{ title: Éowyn's table, rows: con=10..12, swimmer: ann }]`;
const HEAVY =
  "swimmers: { ann: }\nsea: { wind: storm, current: -0.5 kn }\nplan: burst\ndistances: 500 yd\nswims: 1e10";

/** Saves all that the page offers, runs the command that it shows, and holds the one to the other. */
async function expectTheCommandsFiles({ page, button, standing, download, folder, path, write }) {
  await button("Save answer").click();
  await standing("final");
  const dialog = page.getByRole("dialog");
  const names = await dialog.locator(".files").first().getByRole("button", { name: /^\S+$/ }).allInnerTexts();
  const command = await dialog.locator(".command code").innerText();
  write("out/.keep", "");
  const out = names.length > 0 ? " --out out" : "";
  const { stdout } = spawnSync(
    "bash",
    ["-c", `${command.replace("swimlab", '"$0" "$1"')}${out}`, process.execPath, CLI],
    {
      cwd: folder,
      encoding: "utf8",
    },
  );
  expect(String(await download("Save the text"))).toBe(stdout);
  expect(readdirSync(path("out")).sort()).toEqual([".keep", ...names].sort());
  for (const name of names)
    expect(String(await download(name)), name).toBe(readFileSync(path(`out/${name}`), "utf8"));
  return { command, names };
}

test.each(Object.keys(QUESTIONS))(
  "%s opens on an answer, and saves what the command that it shows writes",
  async (name) => {
    const bench = await workbench(FOR_EVERY_QUESTION);
    await bench.tab(capitalised(name));
    await bench.standing("final");
    expect(await bench.page.locator("#figures :is(td, p)").count()).toBeGreaterThan(0);
    expect((await expectTheCommandsFiles(bench)).command).toMatch(new RegExp(`^swimlab ${name} s.yaml`));
  },
);

test.each(["3d6", "4d6dl1", "{ normal: { mean: 11, sd: 3 }, min: 3, max: 18 }"])(
  "with Con %s, a random current and several legs, a sample has the command's figures for the same seed",
  async (con) => {
    const bench = await workbench(`swimmers: { ann: { str: 12, con: ${con} } }
sea: { current: { uniform: [-0.3 kn, 0.3 kn], step: 0.1 kn } }
plan: [{ pace: sprint, for: 2 min }, { pace: fast, to: 300 yd }, { rest: 1 h }, steady]
distances: [500 yd]`);
    await bench.page.getByText("More options").click();
    await bench.control("--swims").fill("200000");
    await bench.control("--seed").fill("tide");
    const { command, names } = await expectTheCommandsFiles(bench);
    expect([command, names]).toEqual([
      "swimlab run s.yaml --html --swims 200000 --seed tide",
      expect.arrayContaining(["distance.csv", "report.html", "run.json"]),
    ]);
    expect(strFromU8(unzipSync(await bench.download("All, as a .zip"))["distance.csv"])).toBe(
      bench.read("out/distance.csv"),
    );
  },
);

test("a change shows before, now and the difference, for every swimmer and the party", async () => {
  const { page, tab, control, changes, button, standing } = await workbench(shipped("shipwreck"));
  await tab("Rulesets");
  await control("hex-endurance:failuresAllowed").fill("1");
  const rows = await changes();
  expect(rows).toContainEqual(["hex-endurance, fighter", "Survive 400 yd", "38.1%", "41.7%", "+3.6 points"]);
  expect(new Set(rows.map(([who]) => who.split(", ")[1]))).toEqual(
    new Set(["fighter", "cleric", "thief", "mage", "the whole party"]),
  );
  await page.locator(".ghost").first().waitFor();

  await button("Measure from here").click();
  await standing("final");
  expect(await page.locator(".changes").count()).toBe(0);
  await control("hex-endurance:failuresAllowed").fill("0");
  expect(await changes()).toContainEqual([
    "hex-endurance, fighter",
    "Survive 400 yd",
    "41.7%",
    "38.1%",
    "-3.6 points",
  ]);
});

test("a sweep is shown whole", async () => {
  const { rows, answer } = await workbench(shipped("overboard"));
  expect((await rows(/^\d+ min/)).map(([label]) => label)).toEqual(
    expect.arrayContaining(["1 min", "2 min", "3 min", "5 min", "15 min", "30 min"]),
  );
  expect(await answer()).toContain("How soon must rescue come");
});

test("charts give their values on hover and on focus", async () => {
  const { page } = await workbench();
  for (const [index, act] of ["focus", "hover"].entries()) {
    const tip = page.locator(".leading .chart").nth(index).locator('.tip[aria-label*="500 yd"]').first();
    expect(await tip.locator("text").first().isVisible()).toBe(false);
    await tip[act]();
    expect([await tip.locator("text").first().isVisible(), await tip.textContent()]).toEqual([
      true,
      expect.stringMatching(/hex-endurance: \d+\.\d%/),
    ]);
  }
});

test("each expectation gets its verdict", async () => {
  const { tab, rows } = await workbench(
    `${AVERAGE}\nexpect:\n- { swimmer: bob, survival: { min: 50% } }\n- { survival: { min: 99% } }`,
  );
  await tab("Check");
  expect((await rows("survival: {")).map((cells) => cells.slice(0, 2))).toEqual([
    ["✓ holds", "4"],
    ["✗ broken", "5"],
  ]);
});

test.each([
  ["Screen", "Add the Table tab's table"],
  ["Check", "Add an expectation"],
  ["Compare", "Add a house rule"],
])("%s offers what the scenario lacks", async (question, remedy) => {
  const { tab, standing, button, answer } = await workbench(`rulesets: 1e-style\n${AVERAGE}`);
  await tab(question);
  await standing("refused");
  await button(remedy).click();
  expect(await answer()).toMatch(/500 yd/);
});

test("a bad option gets the command's message beside it", async () => {
  const { page, tab, control, standing, swimlab } = await workbench();
  await tab("Table");
  await control("--rows").fill("wnid=1..3");
  await standing("refused");
  const message = await page.locator(".option .problem").innerText();
  expect(swimlab("table", "s.yaml", "--rows", "wnid=1..3").stderr.replaceAll("`", "")).toBe(`--rows: ${message}\n`);
});

test("a rolled swim is in view at 1280 by 800, and can land at the first shore", async () => {
  const { page, tab, button, answer, swimlab } = await workbench(null, {
    files: { "starter.yaml": shipped("starter") },
  });
  await tab("Trace");
  await button("Roll a swim").click();
  expect(await answer()).toContain("Lands after");
  const ending = page.locator("#figures td").last();
  expect(await isInView(ending)).toBe(true);
  const asked = ["--ruleset", "forgiving", "--swimmer", "sailor", "--distance", "100 yd", "--seed", "2"];
  expect(swimlab("trace", "starter.yaml", ...asked).stdout).toContain(await ending.innerText());
});

test("long work shows first figures and progress, and gives way to the next change", async () => {
  const { page, tab, retype, standing, rows } = await workbench();
  await tab("Text");
  await page.getByText("More options").click();
  await page.locator('[name="--swims"]').fill("1e10");
  await retype(HEAVY);
  await standing("rough");
  expect(await page.locator("#status").innerText()).toMatch(/1,000 swims.*Refining/);
  await page.locator("progress").waitFor();
  await retype(AVERAGE);
  await page.locator('[name="--swims"]').fill("");
  expect((await rows(/^ann/))[0].slice(1, 3)).toEqual(["100%", "60.0%"]);

  await tab("Sensitivity");
  await retype(HEAVY.replace("1e10", "1e6"));
  await page.waitForFunction(() => document.querySelector("progress")?.value > 0, null, { timeout: 60_000 });
});

test("plays a plug-in that it was made with", async () => {
  const bench = await workbench("rulesets: srd-5e\nswimmers: { a: { con: 10 } }\ndistances: 10501 yd", {
    flags: ["--plugin", "srd-5e.js"],
  });
  await bench.tab("Rulesets");
  await bench.control("srd-5e:deadlyLevel").fill("1");
  // Three saves in a row, at 55% each.
  expect(await bench.rows(/^Survive/)).toEqual([["Survive 10501 yd", "16.6%"]]);
  bench.write("s.yaml", await bench.saved());
  await expectTheCommandsFiles(bench);
});
