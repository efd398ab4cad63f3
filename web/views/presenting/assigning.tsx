// The controls that make a document an assignment, for any dialog that hands one out.
import { type Part, type Presenting, parts } from "../../document/presenting";
import { Choose } from "../controls";
import { useSettings } from "../use-settings";

/** Changes that name one `field` undo together. */
type Change = (changes: Partial<Presenting>, field?: string) => void;

/** The document's own presenting settings, and a way to change some. */
export const usePresenting = () => useSettings("presenting", "change");

const labels: Record<Part, string> = {
  fit: "Fitted line",
  numbers: "Numbers",
  sentences: "Sentences",
  verdicts: "Verdicts",
  remedies: "Remedies",
};

const hidings = [
  ["shown", "Shown"],
  ["untilRevealed", "Behind Reveal"],
  ["forGood", "Hidden for good"],
] as const;

export function AssigningFields(props: { presenting: Presenting; onChange: Change }) {
  const { presenting, onChange } = props;
  const { title, question, hidden, handedOut } = presenting;
  return (
    <div class="assigning">
      <label class="stacked">
        Title
        <input
          type="text"
          maxLength={200}
          value={title}
          onInput={(event) => onChange({ title: event.currentTarget.value }, "title")}
        />
      </label>
      <label class="stacked">
        Question
        <textarea
          rows={2}
          maxLength={4000}
          value={question}
          onInput={(event) => onChange({ question: event.currentTarget.value }, "question")}
        />
      </label>
      <fieldset class="hidings" disabled={handedOut}>
        <legend class="unseen">What the reader sees</legend>
        {parts.map((part) => (
          <Choose
            key={part}
            label={labels[part]}
            value={hidden[part] ?? "shown"}
            choices={hidings}
            onChange={(way) =>
              onChange({ hidden: { ...hidden, [part]: way === "shown" ? undefined : way } })
            }
          />
        ))}
      </fieldset>
      <p class="hint">
        {handedOut && "Whoever made this link chose what it hides. "}
        <b>This is not exam security.</b> The reader has the data, and can fit it again here or
        anywhere else.
      </p>
    </div>
  );
}
