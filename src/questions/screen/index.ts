import { exactIfAffordable, question } from "../question.js";
import { screenOf } from "./answer.js";
import { sheetBlocks, sheetMarkdown, sheetOf } from "./report.js";

export const screen = question({
  name: "screen",
  inWords: "What do I print on the referee's screen?",
  example: "sea.yaml",
  about: "scenario",
  options: {},
  usualMethod: exactIfAffordable,
  answer: (scenario, _, lab) => screenOf(scenario, lab),
  async present(answer) {
    const sheet = sheetOf(answer);
    const { sheetPage } = await import("../table/paper.js");
    const files = { "screen.html": sheetPage(sheet), "screen.md": sheetMarkdown(sheet) };
    return { blocks: sheetBlocks(sheet), files, notices: answer.notices };
  },
});
