import { withSimulation } from "../../../document/simulated";
import { formatInterval, formatNumber } from "../../../text/numbers";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { fittedOf } from "../../fitted";
import { Choices, Frame, N, Scene } from "../../scene";
import { byMotivation, marksPlot } from "./by-motivation";
import { Causes } from "./diagram";
import { assignedBy, experimentEffect } from "./worlds";

export function Lottery() {
  const store = useStore();
  const document = store.document.value;
  const isLottery = document.computed[0]?.expression === assignedBy(true)[0]?.expression;
  const { value } = useAnswer("model", async (ask) => {
    const fit = await fittedOf(ask);
    const { estimate: r } = await ask.table.correlation({ columns: ["tutoring", "motivation"] });
    const plot = await byMotivation(ask, marksPlot(fit, document));
    // A colour of the legend would make it one group's line.
    plot.layers = plot.layers.map((layer) =>
      layer.mark === "line" ? { ...layer, group: 6, label: "all students" } : layer,
    );
    return { plot, r, isLottery, slope: fit.coefficients[1] };
  });
  const seed = document.simulation.seed + 1;
  return (
    <Scene
      intro={
        <p>
          Back to the students, in a world where tutoring helps a little and motivation a lot. The
          line is fitted without motivation. Now let a lottery decide who gets how many hours.
        </p>
      }
      picture={<Frame plot={value?.plot} />}
      controls={
        <>
          <Choices
            label="Hours are set by"
            value={isLottery}
            choices={[
              [false, "The student"],
              [true, "A lottery"],
            ]}
            onChange={(chosen) => store.change({ computed: assignedBy(chosen) })}
          />
          <Causes helps draws={!isLottery} lifts isSeen={false} />
          <button type="button" onClick={() => store.change(withSimulation(document, { seed }))}>
            Another class
          </button>
        </>
      }
      readouts={
        value && [
          ["Fitted slope", formatNumber(value.slope?.estimate, 2)],
          ["True effect of an hour", formatNumber(experimentEffect, 2)],
        ]
      }
      notice={
        value?.slope &&
        (value.isLottery ? (
          <p>
            The lottery cuts one arrow. Tutoring’s correlation with motivation is now{" "}
            <N value={value.r} digits={2} />, by chance alone, and the same goes for every cause
            that nobody thought of. The slope (95% CI{" "}
            <strong>{formatInterval(value.slope.confLow, value.slope.confHigh, 2)}</strong>) now
            estimates the effect itself.
          </p>
        ) : (
          <p>
            The keen students crowd to the right: tutoring and motivation correlate at{" "}
            <N value={value.r} digits={2} />. The slope gives tutoring the credit for both, in class
            after class.
          </p>
        ))
      }
    />
  );
}
