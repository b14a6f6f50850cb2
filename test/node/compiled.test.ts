import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { ROOT } from "../helpers.js";

test("V8 takes the bytecode that the build left beside the command", () => {
  const probe = 'import { compiled } from "./dist/compiled.js"; console.log(compiled().script.cachedDataRejected)';
  const { stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", probe], { cwd: ROOT });
  expect(String(stdout).trim()).toBe("false");
});
