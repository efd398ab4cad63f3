// An exact line, and then noise.
import { useMemo } from "preact/hooks";
import { withSimulation } from "../../../document/simulated";
import type { Plot } from "../../../plots/description";
import { formatNumber } from "../../../text/numbers";
import { Dial } from "../../../views/dial";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { Frame, N, Scene } from "../../scene";

export function Meter() {
  const store = useStore();
  const document = store.document.value;
  const { value } = useAnswer("table", async ({ table }) => {
    const [points, errors] = await Promise.all([
      table.points({ columns: ["distance", "fare", "true_mean"] }),
      table.describe({ columns: ["error"] }),
    ]);
    return { ...points, scatter: errors.sd[0], truth: document.simulation };
  });
  const plot = useMemo((): Plot | undefined => {
    if (!value) return undefined;
    const [x = [], y = [], rule = []] = value.columns;
    const { intercept, sd } = value.truth;
    return {
      summary: `The fares of ${x.length} rides against their distances. They lie ${sd > 0 ? "above and below" : "exactly on"} the line of the meter’s rule.`,
      x: { name: "distance", title: "distance (km)", domain: [0, 10.5] },
      y: { name: "fare", title: "fare (€)", domain: [0, 40] },
      layers: [
        { mark: "points", x, y, rows: value.row, fitted: rule },
        { mark: "line", role: "truth", x: [0, ...x], y: [intercept, ...rule], label: "the rule" },
      ],
    };
  }, [value]);
  const { intercept, slopes, sd } = document.simulation;
  const shown = value?.truth;
  return (
    <Scene
      intro={
        <p>
          A taxi’s meter starts at €{intercept} and adds a price for each kilometre. Each dot is one
          ride. Change the price, and then let some traffic onto the roads.
        </p>
      }
      picture={<Frame plot={plot} />}
      controls={
        <>
          <Dial
            label="Price for each km"
            min={0.5}
            max={3}
            step={0.1}
            value={slopes[0] ?? 0}
            text={`€${slopes[0]?.toFixed(2)}`}
            onChange={(price) => store.preview(withSimulation(document, { slopes: [price] }))}
          />
          <Dial
            label="Traffic and luck"
            min={0}
            max={4}
            step={0.1}
            value={sd}
            text={sd > 0 ? undefined : "none"}
            onChange={(noise) => store.preview(withSimulation(document, { sd: noise }))}
          />
        </>
      }
      readouts={
        shown && [
          ["Intercept", formatNumber(shown.intercept)],
          ["Slope", formatNumber(shown.slopes[0])],
          ["SD of the errors", formatNumber(value.scatter, 2)],
        ]
      }
      notice={
        shown &&
        (shown.sd > 0 ? (
          <p>
            Now <var>fare</var> = <N value={shown.intercept} /> + <N value={shown.slopes[0]} /> ×{" "}
            <var>distance</var> + <var>error</var>. The rule still gives the average fare for a
            distance, and each ride has an error of its own. A regression assumes that your data
            came about like this, with the line hidden from you.
          </p>
        ) : (
          <p>
            Every ride obeys <var>fare</var> = <N value={shown.intercept} /> +{" "}
            <N value={shown.slopes[0]} /> × <var>distance</var>. The intercept is the fare at 0 km,
            and the slope is what each kilometre adds. Any two of these rides would tell you the
            whole rule.
          </p>
        ))
      }
    />
  );
}
