import { existsSync, readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readCsv, reference, workspace } from "../helpers.js";

const NAMES = readdirSync(reference("", ""), { recursive: true }).filter((name) =>
  existsSync(reference(name, "survival.csv")),
);
const SHARES = ["survival", "reached", "rescued", "stranded", "drowned"];
const SWIMS = 400_000;

const isFigure = (column) => SHARES.includes(column) || /^(share|swims|survival_|mean_|p\d)/.test(column);
const nameOf = (row) =>
  JSON.stringify(
    Object.entries(row)
      .filter(([column]) => !isFigure(column))
      .map(([column, cell]) => [column, column === "distance_yd" ? Number(cell).toPrecision(10) : cell]),
  );

function compare(name, flags, { share, spread }) {
  const { swimlab, csv } = workspace();
  // Where swims go on for too long to solve, the answers stop at the shore.
  const spreads = ["distance.csv", "time.csv"].filter((file) => existsSync(reference(name, file)));
  expect(swimlab("run", reference(name), "--out", ".", `--to-shore=${!spreads.length}`, ...flags).status).toBe(0);
  const pairs = (file) => {
    const [got, wanted] = [csv(file), readCsv(reference(name, file))];
    expect(got.map(nameOf)).toEqual(wanted.map(nameOf));
    return got.map((row, index) => [row, wanted[index]]);
  };
  for (const [got, wanted] of pairs("survival.csv")) {
    for (const column of SHARES) share(Number(got[column]), Number(wanted[column]), `${nameOf(got)} ${column}`);
  }
  for (const file of spreads) for (const [got, wanted] of pairs(file)) spread(got, wanted);

  const causes = [csv("causes.csv"), readCsv(reference(name, "causes.csv"))].map(
    (rows) => new Map(rows.map((row) => [nameOf(row), Number(row.share)])),
  );
  for (const row of causes.flatMap((shares) => [...shares.keys()]))
    share(causes[0].get(row) ?? 0, causes[1].get(row) ?? 0, row);
}

const statistics = (row) => Object.keys(row).filter((column) => /^(mean_|p\d)/.test(column));

describe.each(NAMES)("%s", (name) => {
  test("matches exactly", () => {
    compare(name, ["--exact"], {
      share: (got, wanted, what) => expect(Math.abs(got - wanted), what).toBeLessThanOrEqual(1e-9),
      spread(got, wanted) {
        for (const column of statistics(wanted))
          expect(Math.abs(got[column] - wanted[column]), `${nameOf(got)} ${column}`).toBeLessThanOrEqual(0.001);
      },
    });
  });

  test("matches within sampling error", () => {
    compare(name, ["--swims", String(SWIMS)], {
      share: (got, wanted, what) =>
        expect(Math.abs(got - wanted), what).toBeLessThanOrEqual(
          5 * Math.sqrt((wanted * (1 - wanted)) / SWIMS) + 3 / SWIMS,
        ),
      spread(got, wanted) {
        const [mean, ...percentiles] = statistics(wanted);
        const width = wanted[percentiles.at(-1)] - wanted[percentiles[0]];
        expect(Math.abs(got[mean] - wanted[mean]), `${nameOf(got)} mean`).toBeLessThanOrEqual(
          (5 * Math.max(width, wanted[mean] / 10)) / Math.sqrt(SWIMS),
        );
        // A sampled percentile may slip a step, but not past its neighbours.
        for (const [index, column] of percentiles.slice(1, -1).entries()) {
          expect(Number(got[column])).toBeGreaterThanOrEqual(wanted[percentiles[index]] - 0.1);
          expect(Number(got[column])).toBeLessThanOrEqual(Number(wanted[percentiles[index + 2]]) + 0.1);
        }
      },
    });
  });
});

test("all the reference scenarios are there", () => expect(NAMES).toHaveLength(14));
