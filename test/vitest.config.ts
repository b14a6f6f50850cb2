import { defineConfig } from "vitest/config";

const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: { name: "node", include: ["test/**/*.test.ts"], exclude: ["test/{browser,package}/**"], ...timeouts },
      },
      { test: { name: "browser", include: ["test/browser/*.test.ts"], ...timeouts } },
      { test: { name: "package", include: ["test/package/*.test.ts"], ...timeouts, testTimeout: 300_000 } },
    ],
  },
});
