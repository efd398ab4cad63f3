import { useMemo } from "preact/hooks";
import type { Layer, Plot } from "../../../plots/description";
import { formatNumber } from "../../../text/numbers";
import { Dial } from "../../../views/dial";
import { useSimulation } from "../../../views/simulate/use-simulation";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { fittedOf } from "../../fitted";
import { Frame, N, Scene } from "../../scene";
import { sliceOf } from "../../slice";
import { AnotherSample, hoursAxis, markAxis, trueLine, trueMean } from "./course";

const allHours = [1, 2, 3, 4, 5];
const watched = 3;
/** In hours, for a density of 1: the narrowest curve just clears the next. */
const bellWidth = 6.5;

export function Bells() {
  const document = useStore().document.value;
  const [{ sd }, , slide] = useSimulation();
  const { value } = useAnswer("model", async (ask) => ({
    truth: document.simulation,
    fit: await fittedOf(ask),
    normal: await ask.model.nullCurve({}),
    group: await sliceOf(document, ["hours", "mark"], `hours == ${watched}`),
  }));
  const plot = useMemo((): Plot | undefined => {
    if (!value) return undefined;
    const { truth, normal, fit } = value;
    const bell = (hours: number): Layer => ({
      mark: "area",
      group: hours === watched ? 1 : undefined,
      x: normal.density.map((height) => hours + (bellWidth * height) / truth.sd),
      y: normal.x.map((z) => trueMean(truth, hours) + z * truth.sd),
    });
    return {
      summary:
        "Marks against hours of study. At each number of hours, a normal curve lies on its side, centred on the true line.",
      x: hoursAxis,
      y: markAxis,
      layers: [
        ...allHours.map(bell),
        { mark: "points", x: fit.effect.x, y: fit.effect.y, rows: fit.rows.row },
        trueLine(truth),
      ],
    };
  }, [value]);
  const mean = value && trueMean(value.truth, watched);
  return (
    <Scene
      intro={
        <p>
          With real data you never see the truth, so here we made it up. Students who study equally
          long still get different marks: each mark is a draw from a normal curve. Draw a few
          samples, and change the curves’ spread.
        </p>
      }
      picture={<Frame plot={plot} />}
      controls={
        <>
          <AnotherSample />
          <Dial
            label="Spread σ"
            {...{ min: 3, max: 10, step: 0.5, value: sd }}
            onChange={(to) => slide({ sd: to })}
          />
        </>
      }
      readouts={
        value && [
          [`True mean at ${watched} hours`, formatNumber(mean, 3)],
          ["This sample’s mean there", formatNumber(value.group.y, 3)],
          ["This sample’s SD there", formatNumber(value.group.sd[1], 3)],
        ]
      }
      notice={
        value && (
          <p>
            The dots change, and the curves stay. That is the regression model: at each x, a normal
            curve of y. Their centres lie on a straight line, and all have one spread, σ ={" "}
            <N value={value.truth.sd} />. The {value.group.n} students under the orange curve, at{" "}
            {watched} hours, average <N value={value.group.y} />, which only estimates its centre,{" "}
            <N value={mean} />.
          </p>
        )
      }
    />
  );
}
