// Each folder holds files just as that release wrote them. Never write them anew.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ROOT, readCsv, workspace } from "../helpers.js";

const RELEASES = readdirSync(`${ROOT}test/released`).filter((name) => !name.endsWith(".ts"));

describe.each(RELEASES)("what %s stored", (release) => {
  const path = (name) => `${ROOT}test/released/${release}/${name}`;
  const figures = (rows, asFigure) =>
    rows.map((row) => Object.entries(row).map(([column, cell]) => [column, +cell ? asFigure(+cell) : cell]));

  test.each([["scenario.yaml", "--exact"], ["run.json"]])("%s runs to the same figures", (name, ...flags) => {
    const { swimlab, csv } = workspace();
    expect(swimlab("run", path(name), "--out", ".", ...flags).status).toBe(0);
    const stored = figures(readCsv(path("survival.csv")), (figure) => expect.closeTo(figure, 9));
    expect(figures(csv("survival.csv"), Number)).toEqual(stored);
  });

  test.each(["exact", "sampled"])("its %s baseline passes, and still catches a change", (method) => {
    const { swimlab } = workspace({
      "s.yaml": readFileSync(path("scenario.yaml")),
      "s.baseline.csv": readFileSync(path(`${method}.baseline.csv`)),
    });
    expect(swimlab("check", "s.yaml").status).toBe(0);
    expect(swimlab("check", "s.yaml", "--set", "swimmer.con=9").stdout).toContain("moved from the baseline");
  });
});
