// The ladder of powers, with the logarithm in the place of the power 0.
import { useMemo } from "preact/hooks";
import { type ExplorerDocument, exampleDocument } from "../../../document/document";
import type { Plot } from "../../../plots/description";
import { formatNumber, formatPercent } from "../../../text/numbers";
import { labelsOf } from "../../../views/assumptions/pictures";
import { Dial } from "../../../views/dial";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { fittedOf, fittedPlot } from "../../fitted";
import { Frame, N, Scene } from "../../scene";

const columns = ["body", "brain"];
/** The African elephant, the human and the mouse. */
const named = [33, 32, 39];

const expressionOf = (column: string, power: number) =>
  power === 0 ? `log10(${column})` : `${column}^${power}`;

const computedFor = (powers: number[]) =>
  columns.map((column, k) => ({
    name: k === 0 ? "x" : "y",
    expression: expressionOf(column, powers[k] ?? 1),
  }));

const powersOf = ({ computed }: ExplorerDocument) =>
  computed.map(({ expression }) => Number(expression.split("^")[1] ?? 0));

const rungs: Record<number, string> = { 0: "log", 0.5: "square root", 1: "as measured" };
const rungOf = (power: number) => rungs[power] ?? `power ${power}`;

export const asMeasured = (): ExplorerDocument => ({
  ...exampleDocument("mammals"),
  computed: computedFor([1, 1]),
  formula: "y ~ x",
});

export function Powers() {
  const store = useStore();
  const document = store.document.value;
  const powers = powersOf(document);
  const { value } = useAnswer("model", async (ask) => {
    const [fit, labels, { leverage }] = await Promise.all([
      fittedOf(ask),
      labelsOf(ask, named),
      ask.model.rows({ columns: ["leverage"] }),
    ]);
    return { powers, fit, labels, leverage: Math.max(...leverage) };
  });
  const plot = useMemo((): Plot | undefined => {
    if (!value) return undefined;
    const [x = "", y = ""] = value.powers.map(rungOf);
    return {
      ...fittedPlot(value.fit, document),
      summary: `Brain weight (${y}) against body weight (${x}) of mammals, with the fitted line.`,
      x: { title: `Body in kg, ${x}` },
      y: { title: `Brain in g, ${y}` },
    };
  }, [value]);
  const slope = value?.fit.coefficients[1]?.estimate;
  const isLogged = value?.powers.every((power) => power === 0);
  return (
    <Scene
      intro={
        <p>
          Among these mammals, two elephants squeeze nearly everyone else into a corner. A{" "}
          <em>transformation</em> changes the ruler. Slide both variables down from their own
          values, past the square root, to the logarithm.
        </p>
      }
      picture={
        <Frame
          plot={plot}
          hold="steady"
          labelled={named}
          labelOf={(row) => value?.labels.get(row) ?? ""}
        />
      }
      controls={["Body weight", "Brain weight"].map((label, k) => (
        <Dial
          label={label}
          min={0}
          max={1}
          step={0.05}
          value={powers[k] ?? 1}
          text={rungOf(powers[k] ?? 1)}
          onChange={(to) =>
            store.preview({ computed: computedFor(powers.map((old, j) => (j === k ? to : old))) })
          }
        />
      ))}
      readouts={
        value && [
          ["Slope", formatNumber(slope, 3)],
          ["Largest leverage", formatPercent(value.leverage, 2)],
        ]
      }
      notice={
        value &&
        (isLogged ? (
          <p>
            In logs the points follow a line, with an even scatter. The slope of <N value={slope} />{" "}
            is now a power: a body 1% heavier goes with a brain about <N value={slope} digits={2} />
            % heavier. And the human brain shows as large for its body.
          </p>
        ) : (
          <p>
            A lower power pulls in the large values and spreads out the small ones. As things stand,
            one animal decides <strong>{formatPercent(value.leverage, 2)}</strong> of its own fitted
            value: that is its leverage. Look for a straight, even cloud that no one animal rules.
          </p>
        ))
      }
    />
  );
}
