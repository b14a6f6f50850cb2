// Prints the tables in docs/speed.md. Name sections to run only those: npm run bench -- baseline start-up
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { findChromium } from "../browser/chromium.js";
import { timeLivePage } from "./page.js";
import { compileBaseline, inTurn, node, scratchFile, swimlab } from "./timing.js";

const OPEN_SEA = "test/reference/open-sea/scenario.yaml";
const bench = (name) => `test/bench/scenarios/${name}.yaml`;
const ONE_SWIMMER = scratchFile("one.yaml", "swimmers: { hero: { str: 12, con: 12 } }\ndistances: [500 yd]");
const ROUNDS = 3;

const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const seconds = (run) => `${run.seconds.toFixed(2)} s`;
const megabytes = (run) => `${run.megabytes.toFixed(0)} MB`;
const atMost = (value, target, unit = "") => [
  value.toFixed(unit === " ms" || unit === " MB" ? 0 : 2) + unit,
  `${target}${unit}${value > target ? ", **missed**" : ""}`,
];
const atLeast = (value, target) => [value.toFixed(2), `at least ${target}${value < target ? ", **missed**" : ""}`];

function header(...cells) {
  row(...cells);
  row(...cells.map(() => "---"));
}

const SECTIONS = {
  baseline() {
    const c = compileBaseline();
    header("swimlab run", "time", "C, so many swims", "time", "ratio", "target");
    for (const [name, swims, target, args] of [
      ["open-sea, 200 million swims", 2e8, 0.5, [OPEN_SEA, "--swims", 2e8]],
      ["open-sea, 1 million swims", 2e7, 1, [OPEN_SEA, "--swims", 1e6]],
      ["open-sea, exact", 3e7, 1, [OPEN_SEA, "--exact"]],
      ["the same in a head current", 3e7, 2, [bench("head-current"), "--exact"]],
    ]) {
      const [ours, theirs] = inTurn(ROUNDS, swimlab("run", ...args), c(swims));
      row(
        name,
        seconds(ours),
        `${swims / 1e6} million`,
        seconds(theirs),
        ...atMost(ours.seconds / theirs.seconds, target),
      );
    }
  },

  scenarios() {
    header("50 million swims a case", "time", "memory", "times open-sea", "target");
    for (const name of readdirSync("test/bench/scenarios").map((file) => file.replace(".yaml", ""))) {
      const plugin = name === "plug-in" ? ["--plugin", "scenarios/plugins/srd-5e.js"] : [];
      const [ours, plain] = inTurn(
        ROUNDS,
        swimlab("run", bench(name), "--swims", 5e7, ...plugin),
        swimlab("run", OPEN_SEA, "--swims", 5e7),
      );
      row(name, seconds(ours), megabytes(ours), ...atMost(ours.seconds / plain.seconds, 3));
    }
  },

  "start-up"() {
    header("command", "time", "beyond bare Node", "target");
    for (const [name, job] of [
      ["--help", swimlab("--help")],
      ["run --exact, one swimmer", swimlab("run", ONE_SWIMMER, "--exact")],
      ["the same over 24 cases", swimlab("run", "test/reference/one-swimmer/scenario.yaml", "--exact")],
    ]) {
      const [ours, bare] = inTurn(11, job, node("-e", "0"));
      row(name, seconds(ours), ...atMost(ours.seconds - bare.seconds, 0.25, " s"));
    }
  },

  scaling() {
    header("measure", "figure", "target");
    const sweep = (moves) =>
      scratchFile(
        `sweep-${moves}.yaml`,
        `swimmers: { a: { str: 12 } }\nsweep: { swimmer.con: 6..15, swimmer.move: 6..${5 + moves} }`,
      );
    for (const [name, args] of [
      ["one case", [OPEN_SEA, "--ruleset", "1e-style", "--swims", 4e8]],
      ["200 cases", [sweep(10), "--swims", 3e6]],
    ]) {
      const [one, two] = inTurn(ROUNDS, ...[1, 2].map((workers) => swimlab("run", ...args, "--workers", workers)));
      row(`Two workers' speed over one's, ${name}`, ...atLeast(one.seconds / two.seconds, 1.7));
    }
    const [few, many] = inTurn(ROUNDS, swimlab("run", sweep(2)), swimlab("run", sweep(20)));
    row("Time for ten times the cases", ...atMost(many.seconds / few.seconds, 10));
    const [small, large] = inTurn(ROUNDS, ...[2e7, 2e8].map((swims) => swimlab("run", OPEN_SEA, "--swims", swims)));
    row("Memory for ten times the swims", (large.megabytes / small.megabytes).toFixed(2), "about 1");
    row("Peak memory on open-sea", ...atMost(large.megabytes, 400, " MB"));
  },

  commands() {
    const library = (file) =>
      node(
        "--input-type=module",
        "-e",
        `import { loadScenario, run } from "swimlab"; await run(await loadScenario(${JSON.stringify(file)}), { exact: true });`,
      );
    const command =
      (name, ...flags) =>
      (file) =>
        swimlab(name, file, ...flags);
    const copyOfOpenSea = scratchFile(
      "open-sea.yaml",
      "swimmers: { crew: }\nsea: { wind: { weights: { 0: 4, 3: 3, 5: 2, 8: 1 } } }\ndistances: [100 yd, 0.25 mi, 1 mi, 21 mi]",
    );
    header("command", "one swimmer", "open-sea", "times `run --exact` on open-sea");
    for (const [name, job] of Object.entries({
      "run --exact": command("run", "--exact"),
      "the library's run, exact": library,
      "run --exact --html": command("run", "--exact", "--html"),
      "run --arrival --party": command("run", "--arrival", "--party"),
      trace: command("trace"),
      compare: command("compare"),
      "table, 16 x 6": command("table", "--rows", "con=3..18", "--cols", "wind=0,3,4,5,6,8"),
      "tune, 20 values": command("tune", "--vary", "check.modifier=-9..10", "--target", "survival=75%"),
      sensitivity: command("sensitivity"),
      "check --update": command("check", "--update"),
      explore: command("explore"),
    })) {
      const [small, large, exact] = inTurn(
        ROUNDS,
        job(ONE_SWIMMER),
        job(copyOfOpenSea),
        swimlab("run", OPEN_SEA, "--exact"),
      );
      row(
        name,
        seconds(small),
        seconds(large),
        [small, large].map((run) => (run.seconds / exact.seconds).toFixed(1)).join(" and "),
      );
    }
  },

  async page() {
    if (!findChromium()) return console.log("The live page is not timed: there is no `chromium` on the PATH.");
    header("live page", "final figures", "first figures", "target");
    for (const [name, file, control, values] of [
      ["one swimmer, changing Con", ONE_SWIMMER, "hero:con", [9, 10, 11, 13, 14, 15, 16]],
      ["one swimmer, changing the wind", ONE_SWIMMER, "sea.wind", [3, 4, 5, 6, 7, 8, 9]],
      [
        "open-sea, changing the current",
        OPEN_SEA,
        "sea.current",
        [-0.1, -0.2, -0.3, -0.4, -0.5].map((knots) => `${knots} kn`),
      ],
    ]) {
      const { first, final } = await timeLivePage(file, control, values);
      row(name, `${final.toFixed(0)} ms`, ...atMost(first, 200, " ms"));
    }
  },
};

console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS)) {
  console.log(`\n## ${name}\n`);
  await SECTIONS[name]();
}
