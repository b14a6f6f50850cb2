import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Place } from "../../values/faults.js";
import { Editor } from "../editor/editor.js";
import { baseName } from "../project.js";
import type { Bench } from "./bench.js";
import { Tabs, Worded } from "./parts.js";

export function TextSection({ bench, place }: { bench: Bench; place?: Place }) {
  const { project, answers } = bench;
  const [wanted, choose] = useState(project.main);
  const files = { ...Object.fromEntries(answers.named.map(({ file, text }) => [file, text])), ...project.files };
  const names = [...new Set([project.main, ...Object.keys(files)])];
  const fileAt = (path: string): string =>
    names.find((name) => [path, baseName(path)].includes(name)) ?? project.main;
  const file = fileAt(wanted);
  const faults = answers.faults.filter(
    (fault) => fault.file === file && (answers.standing !== "refused" || fault.line),
  );

  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(null);
  const latest = useRef(bench);
  latest.current = bench;

  useLayoutEffect(() => {
    const made = new Editor(holder.current!, file, files[file]!, {
      onType: (text) => latest.current.write(file, text, file),
      schema: bench.catalogue.schema,
      isScenario: file === project.main,
      outline: () => latest.current.answers.outline,
    });
    editor.current = made;
    return () => made.close();
  }, [file]);
  useLayoutEffect(() => editor.current!.show(files[file]!), [file, files[file]]);
  useLayoutEffect(() => {
    if (answers.read === project) editor.current!.underline(faults);
  }, [file, answers.faults, answers.read]);
  useLayoutEffect(() => place && choose(fileAt(place.file)), [place]);
  useLayoutEffect(() => {
    if (place && fileAt(place.file) === file) editor.current!.goTo(place);
  }, [place, file]);

  return (
    <div class="text" role="tabpanel" aria-label="Text">
      {names.length > 1 && <Tabs label="Files" look="chips" names={names} chosen={file} choose={choose} />}
      <div class="editor" ref={holder} />
      <p class={faults[0] ? "problem" : "hint"}>
        {faults[0] ? (
          <Worded text={`Line ${faults[0].line ?? 1}: ${faults[0].message}`} />
        ) : (
          "This text is the scenario: the controls only edit it. Ctrl+Space suggests names."
        )}
      </p>
    </div>
  );
}
