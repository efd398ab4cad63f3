// A model is linear in a parameter if equal steps in it move the curve by equal amounts.
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { type ExplorerDocument, exampleDocument } from "../../../document/document";
import type { Ask } from "../../../engine/client";
import type { Layer, Plot } from "../../../plots/description";
import { spots } from "../../../plots/shapes";
import { formatNumber } from "../../../text/numbers";
import { Dial } from "../../../views/dial";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { fittedOf, fittedPlot } from "../../fitted";
import { Choices, Frame, Scene } from "../../scene";

/** `curve` names the parameters of `formula`, in order. `step` is how far b moves at a time. */
const shapes = [
  {
    label: "a + b log x",
    formula: "rate ~ log(concentration)",
    curve: "rate ~ a + b * log(concentration)",
    names: ["a", "b"],
    step: 12,
    column: "log x",
  },
  {
    label: "a + cx − bx²",
    formula: "rate ~ concentration + I(-concentration^2)",
    curve: "rate ~ a + c * concentration - b * concentration^2",
    names: ["a", "c", "b"],
    step: 100,
    column: "−x²",
  },
  { label: "axᵇ", formula: "rate ~ a * concentration^b", names: ["a", "b"], step: 0.12 },
  {
    label: "ax / (b + x)",
    formula: "rate ~ a * concentration/(b + concentration)",
    names: ["a", "b"],
    step: 0.03,
  },
];

const notches = [-1, 0, 1, 2, 3, 4];
/** Where the gaps between the curves are measured, as a share of the way along them. */
const gauge = 0.3;

function modelOf(formula: string): Partial<ExplorerDocument> {
  const isLinear = shapes.find((shape) => shape.formula === formula)?.column;
  return { formula, fitting: isLinear ? {} : { method: "nls" } };
}

export const enzyme = (): ExplorerDocument => ({
  ...exampleDocument("puromycin"),
  filter: 'state == "treated"',
  ...modelOf("rate ~ log(concentration)"),
});

async function fanOf(ask: Ask, { formula }: ExplorerDocument) {
  const shape = shapes.find((one) => one.formula === formula);
  if (!shape) return undefined;
  const fit = await fittedOf(ask);
  const best = Object.fromEntries(
    shape.names.map((name, k) => [name, fit.coefficients[k]?.estimate ?? NaN]),
  );
  const curves = notches.map(async (notch) => {
    const b = (best.b ?? NaN) + notch * shape.step;
    const start = { ...best, b };
    const { effect } = await ask.table.startingCurve({ formula: shape.curve ?? formula, start });
    const { x = [], bands } = effect?.curves[0] ?? {};
    const y = bands?.estimate ?? [];
    const at = Math.round(gauge * x.length);
    return { b, x, y, at: x[at] ?? NaN, height: y[at] ?? NaN };
  });
  return { shape, fit, curves: await Promise.all(curves) };
}

export function Parameters() {
  const store = useStore();
  const document = store.document.value;
  const notch = useSignal(notches.indexOf(0));
  const { value } = useAnswer("model", (ask) => fanOf(ask, document));
  const [last, here] = [notch.value - 1, notch.value].map((k) => value?.curves[k]);

  const plot = useMemo((): Plot | undefined => {
    if (!value || !here) return undefined;
    const { x, y, layers } = fittedPlot(value.fit, document);
    return {
      summary: `An enzyme’s rate against concentration, with the curve ${value.shape.label} for equal steps of b. The curves are ${value.shape.column ? "evenly" : "unevenly"} spaced.`,
      x: { ...x, title: `x, the ${x.title}`, domain: [0, 1.15] },
      y: { ...y, domain: [0, 260] },
      layers: [
        ...value.curves.map(({ x, y }): Layer => ({ mark: "line", role: "path", x, y })),
        ...layers.filter(({ mark }) => mark === "points"),
        { mark: "line", x: here.x, y: here.y },
        spots(
          value.curves.map(({ at }) => at),
          value.curves.map(({ height }) => height),
          1,
        ),
      ],
    };
  }, [value, here]);

  return (
    <Scene
      intro={
        <p>
          An enzyme’s speed levels off as it is given more to work on. All four formulas bend, yet
          two of them count as linear models. To find which, move <var>b</var> in equal steps from
          its best value, and watch the gaps between the triangles.
        </p>
      }
      picture={<Frame plot={plot} />}
      controls={
        <>
          <Choices
            label="Formula"
            value={document.formula}
            choices={shapes.map(({ formula, label }) => [formula, label])}
            onChange={(formula) => store.change(modelOf(formula))}
          />
          <Dial
            label="Parameter b"
            min={1}
            max={notches.length - 1}
            step={1}
            value={notch.value}
            text={formatNumber(here?.b, 3)}
            onChange={(to) => (notch.value = to)}
          />
        </>
      }
      readouts={
        here &&
        last && [["This step moved the curve by", formatNumber(here.height - last.height, 3)]]
      }
      notice={
        value &&
        (value.shape.column ? (
          <p>
            Every step moves the curve equally, because <var>b</var> only multiplies a column,{" "}
            {value.shape.column}. The model is <em>linear in its parameters</em>, however it bends
            in <var>x</var>, so ordinary least squares solves it in one go.
          </p>
        ) : (
          <p>
            The steps are unequal, because <var>b</var> is inside the curve’s shape and does not
            just multiply a column. This model is <em>nonlinear</em>. Its least squares must be
            searched for from a first guess, and its intervals are approximate.
          </p>
        ))
      }
    />
  );
}
