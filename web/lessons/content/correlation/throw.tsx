import { range } from "d3-array";
import { newDocument } from "../../../document/document";
import { textSource } from "../../../engine/request";
import type { Plot } from "../../../plots/description";
import { formatShare } from "../../../text/numbers";
import { Dial } from "../../../views/dial";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { fittedOf, fittedPlot } from "../../fitted";
import { Frame, Scene } from "../../scene";

const flight = 4;
const interval = 0.125;
const until = (time: number) => `time <= ${time}`;

export const thrown = () =>
  newDocument(
    textSource("A thrown ball", `time\n${range(0, flight + interval, interval).join("\n")}\n`),
    {
      computed: [{ name: "height", expression: "20 * time - 5 * time^2" }],
      formula: "height ~ time",
      filter: until(1),
      units: [
        { column: "time", unit: "s" },
        { column: "height", unit: "m" },
      ],
    },
  );

export function Throw() {
  const store = useStore();
  const document = store.document.value;
  const { value } = useAnswer("model", async (ask) => {
    const base = fittedPlot(await fittedOf(ask), document);
    const { correlation } = await ask.table.describe({ columns: ["time", "height"] });
    const plot: Plot = {
      ...base,
      x: { ...base.x, domain: [-0.1, flight + 0.1] },
      y: { ...base.y, domain: [-1, 25] },
    };
    // An exact zero may come with a rounding error.
    return { plot, r: Number(correlation[0]?.[1]?.toFixed(12)) };
  });
  const end = Number(document.filter.split(" ").at(-1));
  return (
    <Scene
      intro={
        <p>
          A ball is thrown straight up. Physics gives its height exactly from the time, with no
          scatter at all. Keep watching until it lands.
        </p>
      }
      picture={<Frame plot={value?.plot} />}
      controls={
        <Dial
          label="Watch for"
          min={1}
          max={flight}
          step={interval}
          value={end}
          text={`${end} s`}
          onChange={(time) => store.preview({ filter: until(time) })}
        />
      }
      readouts={value && [["Correlation r", formatShare(value.r, 2)]]}
      notice={
        value && (
          <p>
            {end < flight ? (
              <>
                So far <var>r</var> is <strong>{formatShare(value.r, 2)}</strong>. The law never
                changes, yet <var>r</var> falls as the path bends.
              </>
            ) : (
              <>
                Now <var>r</var> is <strong>{formatShare(value.r, 2)}</strong>, though the time
                tells you the height exactly: the way up cancels the way down.
              </>
            )}{" "}
            Correlation measures only how close points are to a <em>straight</em> line, so always
            look at the plot.
          </p>
        )
      }
    />
  );
}
