import { FOR_RULES } from "../common-options.js";
import { question } from "../question.js";
import { rulesReport } from "./report.js";

export const rules = question({
  name: "rules",
  inWords: "Which settings are there, and where does each come from?",
  about: "rules",
  options: {},
  shared: FOR_RULES,
  answer: rulesReport,
  present: (blocks) => ({ blocks }),
});
