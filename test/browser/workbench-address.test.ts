import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { AVERAGE } from "./open.js";
import { workbench } from "./workbench.js";

describe("the address", () => {
  const linkTo = (link) => `#1.${gzipSync(JSON.stringify(link)).toString("base64url")}`;
  const projectOf = (text) => ({ main: "x.yaml", files: { "x.yaml": text } });

  test("carries the scenario and the question to a page that was made from another", async () => {
    const { page, tab, control, answer, saved } = await workbench(`# Éowyn's\n${AVERAGE}`);
    await control("ann:con").fill("2d4+6");
    await tab("Table");
    await control("--rows").fill("wind=0..3");
    const [text, table] = [await saved(), await answer()];
    await page.getByText("Copy link").click();
    await page.locator(".message p").waitFor();
    const other = await workbench(null);
    await other.page.evaluate((hash) => window.location.replace(hash), new URL(page.url()).hash);
    await other.page.reload();
    expect([await other.answer(), await other.saved()]).toEqual([table, text]);
  });

  test.each([
    ["cut short", linkTo({ project: projectOf(AVERAGE), question: "run", asked: {} }).slice(0, -9), "damaged"],
    [
      "of another shape",
      linkTo({ project: { main: "x", files: { x: [1] } }, question: "run", asked: {} }),
      "damaged",
    ],
    ["no link at all", "#ann:con=3", "damaged"],
    ["too large", linkTo({ project: projectOf(" ".repeat(2e7)), question: "run", asked: {} }), "limit of 1 MB"],
  ])("is refused if %s, and the page's own scenario opens", async (_, hash, reason) => {
    const { page, saved } = await workbench();
    await page.evaluate((to) => window.location.replace(to), hash);
    await page.reload();
    expect([await page.locator(".message p").innerText(), await saved()]).toEqual([
      expect.stringContaining(reason),
      AVERAGE,
    ]);
  });

  test("cannot bring a plug-in, and the page's policy allows no script but its own", async () => {
    const { page, standing } = await workbench();
    const project = { main: "x.yaml", files: { "x.yaml": AVERAGE, "p.js": "console.error('ran')" } };
    await page.evaluate(
      (to) => window.location.replace(to),
      linkTo({ project, question: "run", asked: { plugin: ["p.js"] } }),
    );
    await page.getByRole("heading", { name: "x", exact: true }).waitFor();
    await standing("final");
    expect(await page.locator(".command code").innerText()).toBe("swimlab run x.yaml --party --exact");
    const policy = await page.locator("meta[http-equiv]").getAttribute("content");
    expect(policy).toMatch(/^default-src 'none';.* script-src 'sha256-[^' ]+';/);
  });
});
