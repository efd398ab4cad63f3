// The model and the fitted equation, typeset. Names are users' text, and stay text.
import type { ComponentChildren } from "preact";
import type { Coefficient } from "../../engine/model";
import type { Report } from "../../engine/report";
import { formatApart } from "../../text/numbers";

type Part = Report["structure"]["columns"][number][number];

/** A longer equation shows its first terms and its last. */
const mostTerms = 13;
const isCompound = (text: string) => /[-+*/%]|^[\d.]/.test(text.replace(/\([^()]*\)/g, ""));

/** "x1" is set as x with a subscript. */
export function Name({ text }: { text: string }) {
  const [, letter, index] = /^(\p{L})(\d+)$/u.exec(text) ?? [];
  return (
    <var>
      {letter ?? text}
      {index && <sub>{index}</sub>}
    </var>
  );
}

/** Names in italics, and the functions and operators between them upright. */
export function Expression({ text, names }: { text: string; names: ReadonlySet<string> }) {
  if (names.has(text)) return <Name text={text} />;
  const pieces = text.split(/([\p{L}.][\p{L}\p{N}._]*)(?![\p{L}\p{N}._(])/u);
  return (
    <>
      {pieces.map((piece, i) =>
        i % 2 === 1 ? (
          <Name text={piece} />
        ) : (
          piece.replaceAll(" - ", " − ").replaceAll(" * ", " × ")
        ),
      )}
    </>
  );
}

function Factor({
  part: { form, subject, detail },
  names,
}: {
  part: Part;
  names: ReadonlySet<string>;
}) {
  const inner = <Expression text={subject} names={names} />;
  const bracketed = (needed: boolean) => (needed && !names.has(subject) ? <>({inner})</> : inner);
  switch (form) {
    case "value":
      return bracketed(isCompound(subject));
    case "power":
      return (
        <>
          {bracketed(!/^[\p{L}\p{N}._]+(\(.*\))?$/u.test(subject))}
          <sup>{detail}</sup>
        </>
      );
    case "indicator":
      return detail === "TRUE" && !names.has(subject) ? (
        <>[{inner}]</>
      ) : (
        <>
          [{inner} = {detail}]
        </>
      );
    default:
      return (
        <>
          <var>{{ contrast: "C", polynomial: "P", spline: "B" }[form]}</var>
          <sub>{detail}</sub>({inner})
        </>
      );
  }
}

const keys: Partial<Record<Part["form"], string>> = {
  indicator: "[ ] is 1 when what it holds is true, and 0 otherwise.",
  contrast: "C is 1 at its own level, −1 at the last level, and 0 otherwise.",
  polynomial: "Each P is an orthogonal polynomial of that degree.",
  spline: "Each B is one of the spline’s basis functions.",
};

interface Addend {
  negative?: boolean;
  body: ComponentChildren;
}

export function Sum({ left, terms }: { left: ComponentChildren; terms: Addend[] }) {
  const shown =
    terms.length > mostTerms ? [...terms.slice(0, 4), { body: "⋯" }, ...terms.slice(-2)] : terms;
  return (
    <p class="equation">
      <span class="term">{left} =</span>
      {shown.map(({ negative, body }, i) => (
        <>
          {" "}
          <span class="term">
            {i === 0 ? negative && "−" : negative ? "− " : "+ "}
            {body}
          </span>
        </>
      ))}
    </p>
  );
}

type Written = Pick<Report, "structure" | "coefficients">;

/** The right-hand sides, and what explains them. `others` are terms that have no coefficient. */
export function addendsOf(report: Written, digits: number, others: string[] = []) {
  const { predictors, columns, offset } = report.structure;
  const names = new Set(predictors.map(({ name }) => name));
  const product = (parts: Part[]) =>
    parts.map((part, i) => (
      <>
        {i > 0 ? " × " : <span class="times">{"\u2009"}</span>}
        <Factor part={part} names={names} />
      </>
    ));
  const offsets = offset === null ? [] : [{ body: <Expression text={offset} names={names} /> }];
  const firstIndex = columns[0]?.length === 0 ? 0 : 1;

  const model = columns.map((parts, k) => ({
    body: (
      <>
        <var>β</var>
        <sub>{k + firstIndex}</sub>
        {product(parts)}
      </>
    ),
  }));
  const fitted = report.coefficients.flatMap(({ estimate, stdError }: Coefficient, k) =>
    estimate === null || k >= columns.length
      ? []
      : [
          {
            negative: estimate < 0,
            body: [formatApart(Math.abs(estimate), stdError, digits), product(columns[k] ?? [])],
          },
        ],
  );
  const notes = new Set(columns.flat().map(({ form }) => keys[form]));
  if (predictors.some(({ isDate, shape }) => isDate && shape !== "levels")) {
    notes.add("A date counts as the days since 1 January 1970.");
  }
  const smooths = others.map((text) => ({
    body: <Expression text={text} names={names} />,
  }));
  if (smooths.length > 0)
    notes.add("Each s( ) is a smooth curve that averages zero over the rows.");
  return {
    model: [...model, ...smooths, ...offsets],
    fitted: [...fitted, ...smooths, ...offsets],
    note: [...notes].join(" ").trim(),
  };
}

export const Equations = (props: { report: Written; digits: number; smooths?: string[] }) => (
  <EquationPair
    response={props.report.structure.response.text}
    {...addendsOf(props.report, props.digits, props.smooths)}
  />
);

export const Hatted = ({ text, children }: { text: string; children: ComponentChildren }) => (
  <span class="hatted" data-short={/^[acegmnopqrsuvwxyz]+$|^[xyz]\d+$/.test(text) ? "" : undefined}>
    <svg viewBox="0 0 10 4" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 4L5 0L10 4L5 1.3Z" />
    </svg>
    <span class="unseen">predicted </span>
    {children}
  </span>
);

/** The model with its error, and under it the fit. */
export function EquationPair(props: {
  response: string;
  model: Addend[];
  fitted: Addend[];
  note?: string;
}) {
  const { response, model, fitted, note } = props;
  const left = (
    <Expression text={response} names={new Set(/[()]/.test(response) ? [] : [response])} />
  );
  return (
    <div class="equations">
      <dl>
        <dt>Model</dt>
        <dd class="model-equation">
          <Sum left={left} terms={[...model, { body: <var>ε</var> }]} />
        </dd>
        <dt>Fitted</dt>
        <dd class="fitted-equation">
          <Sum left={<Hatted text={response}>{left}</Hatted>} terms={fitted} />
        </dd>
      </dl>
      {note && <p class="hint">{note}</p>}
    </div>
  );
}
