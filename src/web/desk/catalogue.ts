import { SHARED } from "../../questions/common-options.js";
import { QUESTIONS } from "../../questions/index.js";
import { flagOf } from "../../questions/options.js";
import { optionsOf, type Question } from "../../questions/question.js";
import { scenarioSchema } from "../../scenario/read.js";
import { isYamlFile, shelfOf, stem } from "../../scenario/rule-files.js";
import { SHOWS } from "../../scenario/screen.js";
import type { Catalogue, OfferedOption } from "../messages.js";
import { RULESETS, SHIPPED, surroundingsOf } from "./surroundings.js";

/** These mean something only in a terminal. Above all, nothing that a page is asked may load a plug-in. */
const TERMINAL_ONLY = ["plugin", "quiet", "workers", "out"];

export const QUESTION_LIST = Object.values<Question>(QUESTIONS);

export function offeredBy(question: Question): OfferedOption[] {
  return Object.entries(optionsOf(question))
    .filter(([name, { hidden, libraryOnly }]) => !hidden && !libraryOnly && !TERMINAL_ONLY.includes(name))
    .map(([name, { form, meaning, choices, required }]) => {
      const [, quoted, bare] =
        new RegExp(`${flagOf(name)} (?:"([^"]*)"|([^-]\\S*))`).exec(question.example ?? "") ?? [];
      return {
        name,
        flag: flagOf(name),
        form,
        meaning,
        choices: name === "show" ? SHOWS : choices,
        required,
        isShared: name in SHARED,
        example: quoted ?? bare,
      };
    });
}

export function catalogue(): Catalogue {
  const surroundings = surroundingsOf({ main: "", files: {} });
  const examples = Object.entries(SHIPPED)
    .filter(([file]) => isYamlFile(file) && !file.includes("/"))
    .map(([main, text]) => ({
      name: /^name: (.*)/m.exec(text)?.[1] ?? stem(main),
      about: /^# (.*)$/m.exec(text)?.[1] ?? "",
      project: { main, files: { [main]: text } },
    }));
  return {
    questions: QUESTION_LIST.map((one) => ({ name: one.name, inWords: one.inWords, options: offeredBy(one) })),
    examples,
    rules: [...RULESETS.map((one) => ({ ...one, isAddOn: false })), ...shelfOf(surroundings)].map(
      ({ name, summary, isAddOn }) => ({ name, about: summary, isAddOn }),
    ),
    schema: scenarioSchema(surroundings),
  };
}
