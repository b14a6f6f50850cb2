import { exactIfAffordable, question } from "../question.js";
import { sensitivityOf } from "./answer.js";
import { sensitivityCsv, sensitivityReport } from "./report.js";

export const sensitivity = question({
  name: "sensitivity",
  inWords: "Which settings, readings and assumptions does my result hang on?",
  about: "scenario",
  options: {},
  usualMethod: exactIfAffordable,
  answer: (scenario, _, lab) => sensitivityOf(scenario, lab),
  present: (answer) => ({
    blocks: sensitivityReport(answer),
    files: { "sensitivity.csv": sensitivityCsv(answer) },
    notices: answer.notices,
  }),
});
