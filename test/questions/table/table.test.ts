import { describe, expect, test } from "vitest";
import { workspace } from "../../helpers.js";
import { average } from "../average.js";

describe("table", () => {
  const table = (...flags) =>
    average().swimlab("table", "s.yaml", "--ruleset", "hex-endurance", "--rows", "swimmer.con=12..16", ...flags);

  test.each([
    ["percent", ["60.0%", "65.0%", "70.0%", "100%", "100%"]],
    ["d20", ["12", "13", "14", "20", "20"]],
    ["d100", ["60", "65", "70", "100", "100"]],
    ["one-in", ["all but 1 in 2.5", "all but 1 in 2.9", "all but 1 in 3.3", "all", "all"]],
    ["p1", ["424 yd", "461 yd", "499 yd", "536 yd", "574 yd"]],
  ])("--show %s", (show, cells) => {
    const lines = table("--show", show, "--format", "csv").stdout.trim().split("\r\n");
    expect(lines).toEqual(["swimmer.con,hex-endurance", ...cells.map((cell, index) => `${12 + index},${cell}`)]);
  });

  test("--bands merges rows, and the caption gives the rounding error and the assumptions", () => {
    const { stdout } = table("--cols", "distance=500 yd,520 yd", "--show", "d20", "--bands", "--format", "md");
    expect(stdout).toContain("| 12 | 12 | 7 |\n| 13 | 13 | 13 |\n| 14 | 14 | 14 |\n| 15-16 | 20 | 20 |");
    expect(stdout).toMatch(/worst rounding error is 1\.0 points.*reconstructed.*Assumed:.*sustainedShare=60%/);
    expect(stdout).not.toContain("nightsRest");
  });

  test("whatever is on neither axis gets a table each", () => {
    const { stdout } = average("sweep: { sea.wind: [0, 3] }").swimlab(
      "table",
      "s.yaml",
      "--rows",
      "sea.wind",
      "--cols",
      "plan=steady,fast",
      "--format",
      "html",
    );
    expect(stdout.match(/<caption>.*/g)).toEqual(
      ["1e-style", "hex-endurance"].map((name) => `<caption>s, ${name}, average, 500 yd</caption>`),
    );
  });

  test("a party from a sheet gets one table, with a row for each swimmer", () => {
    const { stdout } = workspace({
      "s.yaml": "rulesets: hex-endurance\nswimmers: crew.csv\ndistances: 500 yd",
      "crew.csv": "Name,Str,Con\nAnn,12,12\nBob,12,14\n",
    }).swimlab("table", "s.yaml", "--rows", "distance", "--format", "md");
    expect(stdout).toMatch(
      /Swimmer \| Distance .*\n.*\n\| Ann \| 500 yd \| 60.0% \|\n\| Bob \| 500 yd \| 70.0% \|/,
    );
  });

  test.each([
    [["--cols", "swimmer.con=3..4"]],
    [["--cols", "sea.wind"]],
    [["--cols", "distance", "--show", "p50"]],
    [["--show", "d6"]],
  ])("refuses %j", (flags) => {
    expect(table(...flags).status).toBe(2);
  });
});
