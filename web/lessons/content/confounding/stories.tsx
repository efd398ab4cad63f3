import { formatInterval, formatNumber } from "../../../text/numbers";
import { askOf } from "../../../views/ask-of";
import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { fittedOf } from "../../fitted";
import { Choices, Frame, N, Scene } from "../../scene";
import { byMotivation, marksPlot } from "./by-motivation";
import { Causes } from "./diagram";
import { effectIn, motivationIn, type Story } from "./worlds";

const stories = [
  ["cause", "Cause"],
  ["common", "Common response"],
  ["confounding", "Confounding"],
] as const;

const tellings: Record<Story, string> = {
  cause: "Tutoring raises marks, and that is all.",
  common: "Tutoring does nothing. Keen students both seek it and do well.",
  confounding: "Tutoring helps, but keen students also take more of it, and the two are mixed up.",
};

function useStory(isSeen: boolean) {
  const store = useStore();
  const expression = store.document.value.computed[0]?.expression;
  const [story] =
    stories.find(([name]) => motivationIn(name)[0]?.expression === expression) ?? stories[0];
  const controls = (
    <>
      <Choices
        label="The true story"
        value={story}
        choices={stories}
        onChange={(chosen) => store.change({ computed: motivationIn(chosen) })}
      />
      <Causes
        helps={story !== "common"}
        draws={story !== "cause"}
        lifts={story !== "cause"}
        isSeen={isSeen}
      />
    </>
  );
  return { story, controls };
}

export function Stories() {
  const document = useStore().document.value;
  const { story, controls } = useStory(false);
  const { value } = useAnswer("model", async (ask) => {
    const fit = await fittedOf(ask);
    return { plot: marksPlot(fit, document), slope: fit.coefficients[1]?.estimate };
  });
  return (
    <Scene
      intro={
        <p>
          Among these simulated students, those with more tutoring have higher marks. Nobody
          measured their motivation. Switch between three stories of what is really going on, and
          watch the plot.
        </p>
      }
      picture={<Frame plot={value?.plot} />}
      controls={controls}
      readouts={
        value && [
          ["Fitted slope", formatNumber(value.slope, 2)],
          ["True effect of an hour", formatNumber(effectIn(story), 2)],
        ]
      }
      notice={
        value && (
          <p>
            {tellings[story]} Whichever story you choose, not one point moves. All three give this
            scatterplot, and its slope of <N value={value.slope} digits={2} /> marks an hour, so no
            amount of such data can tell them apart.
          </p>
        )
      }
    />
  );
}

/** The middles of the three thirds of motivation, and the hours that each line spans. */
const levels = [-1, 0, 1];
const hours = [3, 13];

export function Holding() {
  const document = useStore().document.value;
  const { story, controls } = useStory(true);
  const { value } = useAnswer("model", async (ask) => {
    const fit = await fittedOf(ask);
    const { model } = askOf({ ...document, formula: "mark ~ tutoring + motivation" });
    const rows = levels.flatMap((motivation) =>
      hours.map((tutoring) => ({ tutoring, motivation })),
    );
    const [[, held], { table }] = await Promise.all([
      model.coefficients(),
      model.predict({ rows }),
    ]);
    const plot = await byMotivation(ask, marksPlot(fit, document));
    plot.summary += " A line is drawn for each of three levels of it.";
    plot.layers = [
      ...plot.layers.filter(({ mark }) => mark === "points"),
      ...levels.map((_, group) => {
        const y = table.slice(2 * group, 2 * group + 2).map(({ estimate }) => estimate ?? NaN);
        return { mark: "line", group, x: hours, y } as const;
      }),
    ];
    return { plot, slope: fit.coefficients[1]?.estimate, held };
  });
  return (
    <Scene
      intro={
        <p>
          Suppose that we had measured it. With motivation in the model, we compare students who are
          equally keen: each line is one level of motivation. Try the three stories again.
        </p>
      }
      picture={<Frame plot={value?.plot} />}
      controls={controls}
      readouts={
        value && [
          ["Slope, ignoring it", formatNumber(value.slope, 2)],
          ["Slope, holding it fixed", formatNumber(value.held?.estimate, 2)],
          ["True effect of an hour", formatNumber(effectIn(story), 2)],
        ]
      }
      notice={
        value?.held && (
          <p>
            Now the stories differ, and the slope is near the true effect (95% CI{" "}
            <strong>{formatInterval(value.held.confLow, value.held.confHigh, 2)}</strong>). That
            works here because motivation is the only lurking variable. Real data never tells you
            that you have found them all.
          </p>
        )
      }
    />
  );
}
