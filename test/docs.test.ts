import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLI, ROOT, swimCases, workspace } from "./helpers.js";

const PAGES = [
  "README.md",
  ...readdirSync(`${ROOT}docs`).flatMap((name) => (name.endsWith(".md") ? [`docs/${name}`] : [])),
];
const textOf = (page) => readFileSync(ROOT + page, "utf8");
const blocksIn = (page, language) =>
  [...textOf(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(([, block]) => block);
const everyBlock = (language) =>
  PAGES.flatMap((page) => blocksIn(page, language).map((block) => [page, block.split("\n")[0], block]));

/** A block that begins with a file's name, as a comment, is that file for the commands on its page. */
const fileNamedIn = (block) => /^# (\S+\.yaml)\n/.exec(block)?.[1];
const filesOn = (page) =>
  Object.fromEntries(
    blocksIn(page, "yaml").flatMap((block) => (fileNamedIn(block) ? [[fileNamedIn(block), block]] : [])),
  );
const statusFor = (shown) => (/^\S+\.yaml:\d+:\d+: /.test(shown) ? 2 : shown.includes("check failed") ? 1 : 0);

describe("the manual", () => {
  test.each(everyBlock("console"))("%s: %s prints what is shown", (page, _first, block) => {
    const { folder, path } = workspace({
      ...filesOn(page),
      "package.json": '{ "type": "module" }',
      "node_modules/.keep": "",
    });
    cpSync(`${ROOT}scenarios`, path("scenarios"), { recursive: true });
    symlinkSync(ROOT, path("node_modules/swimlab"));
    for (const [, command, shown] of block.matchAll(/^\$ swimlab (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
      const { status, stdout, stderr } = spawnSync("bash", ["-c", `"$0" "$1" ${command}`, process.execPath, CLI], {
        cwd: folder,
        encoding: "utf8",
      });
      expect(status).toBe(statusFor(shown));
      for (const part of shown.split("...\n")) expect(stdout + stderr).toContain(part);
    }
  });

  const scenarios = everyBlock("yaml").filter(([, , block]) => !fileNamedIn(block));
  test.each(scenarios)("%s: the scenario that begins %s is valid", async (_page, _first, block) => {
    expect((await swimCases(block)).length).toBeGreaterThan(0);
  });

  test("the expectations that it shows hold", () => {
    expect(workspace({ "s.yaml": blocksIn("docs/checks.md", "yaml")[0] }).swimlab("check", "s.yaml").status).toBe(
      0,
    );
  });

  test("the vitest file that it shows passes", () => {
    const { folder, path } = workspace({
      "shown.test.mjs": blocksIn("docs/library.md", "js")[0],
      "node_modules/.keep": "",
    });
    symlinkSync(ROOT, path("node_modules/swimlab"));
    symlinkSync(`${ROOT}node_modules/vitest`, path("node_modules/vitest"));
    const { status, stdout } = spawnSync(process.execPath, [path("node_modules/vitest/vitest.mjs"), "run"], {
      cwd: folder,
      encoding: "utf8",
    });
    expect([status, stdout]).toEqual([0, expect.stringContaining("1 passed")]);
  });

  test.each(PAGES)("%s links only to what is there", (page) => {
    const broken = [...textOf(page).matchAll(/\]\(([^)#]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      if (!existsSync(ROOT + target)) return true;
      return anchor && !new RegExp(`^#+ ${anchor.replaceAll("-", " ")}$`, "im").test(textOf(target));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});
