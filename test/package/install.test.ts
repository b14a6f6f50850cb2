import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { ROOT, workspace } from "../helpers.js";

const shell = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });

/** The working tree as a repository of its own, so that what is tested is what would be committed. */
function repository() {
  const { folder, path } = workspace();
  for (const file of shell(ROOT, "git", "ls-files", "--cached", "--others", "--exclude-standard")
    .trim()
    .split("\n"))
    cpSync(ROOT + file, path(file));
  shell(folder, "git", "init");
  shell(folder, "git", "add", ".");
  shell(folder, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "test");
  return `git+${pathToFileURL(folder)}`;
}

function tarball() {
  const { folder, path } = workspace();
  return path(shell(ROOT, "npm", "pack", "--silent", "--pack-destination", folder).trim().split("\n").at(-1));
}

test.each([
  ["a tarball", tarball],
  ["a git URL", repository],
])("installed from %s, the command, a plug-in and the types work", (_, source) => {
  const { folder, csv, read } = workspace({
    "package.json": '{ "type": "module" }',
    "use.ts":
      'import { loadScenario, run } from "swimlab";\nexport const share: number = (await run(await loadScenario("scenario.yaml"))).cases[0]!.outcomes[0]!.survival;',
  });
  shell(folder, "npm", "config", "set", "allow-git=root", "--location=project");
  shell(folder, "npm", "install", "--prefer-offline", source());
  shell(folder, "npx", "swimlab", "init");
  expect(read("scenario.yaml")).toContain("$schema=node_modules/swimlab/dist/scenario.schema.json");
  shell(folder, "npx", "swimlab", "run", "scenario.yaml", "--html");
  expect(csv("reports/scenario/survival.csv")).toHaveLength(18);
  shell(
    folder,
    "npx",
    "swimlab",
    "explore",
    "scenario.yaml",
    "--plugin",
    "node_modules/swimlab/scenarios/plugins/srd-5e.js",
    "--ruleset",
    "srd-5e",
  );
  expect(read("reports/scenario/explore.html")).toContain("Con save");
  expect(
    shell(
      folder,
      `${ROOT}node_modules/.bin/tsc`,
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      "--target",
      "es2022",
      "use.ts",
    ),
  ).toBe("");
});
