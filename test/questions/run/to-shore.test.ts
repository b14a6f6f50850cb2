import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { parseScenario } from "../../../src/node/files/load.js";
import { run } from "../../../src/questions/run/index.js";
import { answerTo, lab, reference, workspace } from "../../helpers.js";

test("--to-shore writes a whole run's survival and causes, and no range or time; and so does its record", () => {
  const { swimlab, csv, path, read } = workspace();
  const figures = () =>
    ["survival.csv", "causes.csv"].map((file) =>
      csv(`out/${file}`).map(({ survival, share }) => Number(survival ?? share)),
    );
  swimlab("run", reference("turning-tide"), "--exact", "--out", "out");
  const whole = figures();
  const { stdout, stderr } = swimlab("run", reference("turning-tide"), "--exact", "--to-shore=yes", "--out", "out");
  expect(figures()).toEqual(whole.map((shares) => shares.map((share) => expect.closeTo(share, 11))));
  expect(readdirSync(path("out")).sort()).toEqual(["causes.csv", "run.json", "survival.csv"]);
  expect([stdout, stderr]).toEqual([
    expect.not.stringMatching(/as far as|Median/),
    expect.stringContaining("Removed"),
  ]);
  swimlab("run", "out/run.json", "--out", "again");
  expect(read("again/run.json")).toBe(read("out/run.json"));
  expect(swimlab("run", "again/run.json", "--html", "--swims", "100", "--out", "charts").status).toBe(0);
});

test.each([
  ["swimmers: { a: }", {}, /no shore to stop at/],
  ["swimmers: { a: }\ndistances: 1 mi", { html: true }, /charts need whole swims/],
])("--to-shore is refused for %j with %j", async (source, options, message) => {
  await expect(answerTo(run, await parseScenario(source), { toShore: true, ...options })).rejects.toThrow(message);
});

test.each([
  ["100 yd", true],
  ["100 mi", false],
])("over the budget, a shore at %s is offered as the way to an exact answer: %s", async (distances, offered) => {
  const scenario = await parseScenario({
    rulesets: "1e-style",
    swimmers: { a: { con: 9 } },
    sea: { wind: 8 },
    distances,
  });
  const within = (options) => answerTo(run, scenario, options, { ...lab(scenario), budget: 100_000 });
  const { message } = await within({}).catch((error) => error);
  expect(message).toContain("too many possibilities");
  const works = await within({ toShore: true }).then(
    () => true,
    () => false,
  );
  expect([message.includes("--to-shore"), works]).toEqual([offered, offered]);
});
