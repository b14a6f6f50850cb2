// Prints the tables in docs/speed.md. Name sections to run only those: npm run bench -- baseline start-up
import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { basename } from "node:path";
import { findChromium } from "../browser/chromium.js";
import { timeWorkbench } from "./page.js";
import { compileBaseline, inTurn, node, scratchFile, swimlab } from "./timing.js";

const OPEN_SEA = "test/reference/open-sea/scenario.yaml";
const bench = (name) => `test/bench/scenarios/${name}.yaml`;
const slow = (name) => `test/bench/slow/${name}.yaml`;
const TWENTY_VALUES = ["--vary", "check.modifier=-9..10", "--target", "survival=75%"];
const ONE_SWIMMER = scratchFile("one.yaml", "swimmers: { hero: { str: 12, con: 12 } }\ndistances: [500 yd]");
const ONE_WRITTEN = scratchFile(
  "written.yaml",
  `rulesets:
  - { name: cold 1e, extends: 1e-style, with: &cold [{ rules: [{ every: 10 min, do: if not check(con) then con -= 1 }] }] }
  - { name: cold hex, extends: hex-endurance, with: *cold }
swimmers: { hero: { str: 12, con: 12 } }
distances: [500 yd]`,
);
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
  console.log();
  row(...cells);
  row(...cells.map(() => "---"));
}

/** Times commands in C: what the C program takes for each million swims, as it runs beside them. */
function inCs(rounds, commands) {
  header("command", "time", "memory", "in C", "target");
  const c = compileBaseline()(1e7);
  for (const [name, target, args] of commands) {
    const [ours, theirs] = inTurn(rounds, swimlab(...args), c);
    row(name, seconds(ours), megabytes(ours), ...atMost((10 * ours.seconds) / theirs.seconds, target));
  }
}

const SECTIONS = {
  baseline() {
    header("swims of each ruleset", "swimlab", "C", "ratio", "target");
    const [ours, theirs] = inTurn(ROUNDS, swimlab("run", OPEN_SEA, "--swims", 2e8), compileBaseline()(2e8));
    row("200 million", seconds(ours), seconds(theirs), ...atMost(ours.seconds / theirs.seconds, 0.42));
  },

  everyday() {
    const likeOpenSea = [
      OPEN_SEA,
      bench("head-current"),
      bench("changes-of-sea"),
      slow("shifting-wind"),
      slow("storm-sets-in"),
      slow("weather-and-current"),
    ];
    const nameOf = (file) => (file === OPEN_SEA ? "open-sea" : basename(file, ".yaml"));
    const each = (target, name, ...flags) =>
      likeOpenSea.map((file) => [`${name}, ${nameOf(file)}`, target, [name.split(" ")[0], file, ...flags]]);
    inCs(5, [...each(6, "run --exact", "--exact"), ...each(6, "run")]);
    inCs(ROUNDS, [...each(30, "tune over 20 values", ...TWENTY_VALUES), ...each(20, "sensitivity")]);
  },

  cliffs() {
    const crossing = "test/reference/written/short-crossing/scenario.yaml";
    inCs(ROUNDS, [
      ["short-crossing, exact, to the shore", 12, ["run", crossing, "--exact", "--to-shore"]],
      ["burst-to-a-rest", 100, ["run", slow("burst-to-a-rest")]],
      ["endless-arrival, --arrival", 100, ["run", slow("endless-arrival"), "--arrival"]],
      ["party-in-weather, --party", 100, ["run", slow("party-in-weather"), "--party"]],
      ["margin-without-rescue", 100, ["run", slow("margin-without-rescue")]],
      ["margin-with-skill", 100, ["run", slow("margin-with-skill")]],
      ["burst", 100, ["run", bench("burst")]],
      ["every-field-random", 100, ["run", slow("every-field-random")]],
    ]);
    header("large-check", "time", "memory", "times `run --exact`", "target");
    const large = scratchFile("large-check.yaml", readFileSync(slow("large-check")));
    const [exact, ...checks] = inTurn(
      ROUNDS,
      swimlab("run", large, "--exact"),
      swimlab("check", large, "--update"),
      swimlab("check", large),
    );
    for (const [index, name] of ["check --update", "check"].entries())
      row(
        name,
        seconds(checks[index]),
        megabytes(checks[index]),
        ...atMost(checks[index].seconds / exact.seconds, 2),
      );
  },

  "add-on"() {
    header("cold water on open-sea", "time", "without it", "ratio", "target");
    for (const [name, ...flags] of [
      ["exact", "--exact"],
      ["1 million swims"],
      ["50 million swims", "--swims", 5e7],
    ]) {
      const [ours, base] = inTurn(
        ROUNDS,
        ...[bench("add-on"), OPEN_SEA].map((file) => swimlab("run", file, ...flags)),
      );
      row(name, seconds(ours), seconds(base), ...atMost(ours.seconds / base.seconds, 3));
    }
  },

  scenarios() {
    header("50 million swims a case", "time", "memory", "times C on open-sea");
    const c = compileBaseline()(5e7);
    for (const name of readdirSync("test/bench/scenarios").map((file) => basename(file, ".yaml"))) {
      const plugin = name === "plug-in" ? ["--plugin", "scenarios/plugins/srd-5e.js"] : [];
      const [ours, theirs] = inTurn(1, swimlab("run", bench(name), "--swims", 5e7, ...plugin), c);
      row(name, seconds(ours), megabytes(ours), (ours.seconds / theirs.seconds).toFixed(2));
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
      "tune, 20 values": command("tune", ...TWENTY_VALUES),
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
    if (!findChromium()) return console.log("The workbench is not timed: there is no `chromium` on the PATH.");
    header("workbench", "first figures", "target", "final figures", "target");
    const scores = [9, 10, 11, 13, 14, 15, 16];
    const currents = [-0.1, -0.2, -0.3, -0.4, -0.5].map((knots) => `${knots} kn`);
    for (const [name, file, tab, control, values, isFixed] of [
      ["one swimmer, changing Con", ONE_SWIMMER, "Swimmers", "hero:con", scores, true],
      ["one swimmer, changing the wind", ONE_SWIMMER, "Sea and plan", "sea.wind", [3, 4, 5, 6, 7, 8, 9], true],
      ["one swimmer, written rules, changing Con", ONE_WRITTEN, "Swimmers", "hero:con", scores, true],
      [
        "shipwreck's party, changing Con",
        "scenarios/shipwreck.yaml",
        "Swimmers",
        "fighter:con",
        [9, 10, 11, 12, 13, 14, 16],
        true,
      ],
      ["open-sea, changing the current", OPEN_SEA, "Sea and plan", "sea.current", currents, false],
    ]) {
      const { first, final } = await timeWorkbench(file, tab, control, values);
      row(
        name,
        ...atMost(first, 100, " ms"),
        ...(isFixed ? atMost(final, 200, " ms") : [`${final.toFixed(0)} ms`, ""]),
      );
    }
  },
};

console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS)) {
  console.log(`\n## ${name}\n`);
  await SECTIONS[name]();
}
