import type { Answers } from "../state/answers.js";

interface Props {
  readonly answers: Answers;
  readonly answersInFront: boolean;
  setAnswersInFront(inFront: boolean): void;
}

/** A phone has room for one pane. This bar keeps the answer in sight, and swaps them. */
export function Glance({ answers: { standing, shown }, answersInFront, setAnswersInFront }: Props) {
  const trouble = { fault: "The scenario has a fault to mend.", refused: "This question has no answer yet." };
  return (
    <footer class="glance">
      {!answersInFront && (
        <p aria-busy={standing === "stale"}>
          {standing === "fault" || standing === "refused"
            ? trouble[standing]
            : (shown?.glance ?? "Working it out…")}
        </p>
      )}
      <button type="button" class="primary" onClick={() => setAnswersInFront(!answersInFront)}>
        {answersInFront ? "Change the scenario" : "Answers"}
      </button>
    </footer>
  );
}
