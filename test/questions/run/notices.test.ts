import { expect, test } from "vitest";
import { exactly } from "../../helpers.js";

test.each(["rescueAfter: [1 min, 2 min]", "plan: [steady, fast]", "swimmer.plan: [steady, fast]"])(
  "no ruleset is said to ignore a swept %s",
  async (sweep) => {
    const { notices } = await exactly(`swimmers: { a: { str: 9, con: 9 } }\ndistances: 9 yd\nsweep: { ${sweep} }`);
    expect(notices.join()).not.toContain("ignores");
  },
);
