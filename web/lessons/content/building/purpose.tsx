// Four questions of one data set. The purpose is kept as the explorer's view that serves it.
import type { ComponentChildren } from "preact";
import type { ExplorerDocument, View } from "../../../document/document";
import type { Ask } from "../../../engine/client";
import type { Plot } from "../../../plots/description";
import { formatInterval, formatNumber, formatPercent, listed } from "../../../text/numbers";

import { useStore } from "../../../views/store";
import { useAnswer } from "../../../views/use-answer";
import { fittedOf, fittedPlot } from "../../fitted";
import { Choices, Frame, N, Scene } from "../../scene";
import { candidates, firstDraft, weather, withDraft } from "./draft";

interface Reply {
  plot: Plot;
  readout: readonly [string, string];
  notice: ComponentChildren;
}

const hotDay = 90;

async function describe(ask: Ask, document: ExplorerDocument): Promise<Reply> {
  const fit = await fittedOf(ask);
  const slope = fit.coefficients[1]?.estimate;
  return {
    plot: fittedPlot(fit, document),
    readout: ["Variation described", formatPercent(fit.summary.rSquared ?? NaN, 2)],
    notice: (
      <>
        <em>How does ozone go with the weather?</em> Days a degree hotter had{" "}
        <N value={slope} digits={2} /> ppb more, on average. A description should be simple enough
        to say, and true to the picture.
      </>
    ),
  };
}

async function predict(ask: Ask, document: ExplorerDocument): Promise<Reply> {
  const base = fittedPlot(await fittedOf(ask), document, { predictionBand: true });
  const { table } = await ask.model.predict({ rows: { temperature: [hotDay] } });
  const [y = NaN, low = NaN, high = NaN] = table.flatMap((day) =>
    [day.estimate, day.predLow, day.predHigh].map(Number),
  );
  const day = {
    mark: "intervals",
    group: 1,
    x: [hotDay],
    y: [y],
    low: [low],
    high: [high],
  } as const;
  return {
    plot: { ...base, layers: [...base.layers, day] },
    readout: ["95% interval", formatInterval(low, high, 2)],
    notice: (
      <>
        <em>What will ozone be on a day of {hotDay} °F?</em> About <N value={y} digits={2} /> ppb,
        give or take a lot. For prediction, any column that you will know in time is welcome if it
        shrinks the misses on new days, whether or not its coefficient means anything.
      </>
    ),
  };
}

async function estimate(ask: Ask): Promise<Reply> {
  const wind = (await ask.model.coefficients()).find(({ term }) => term === "wind");
  const { x, y, row, slope } = await ask.model.addedVariable({ term: "wind" });
  const ends = [Math.min(...x), Math.max(...x)];
  return {
    plot: {
      summary:
        "Ozone against wind, each less what temperature and sunlight predict of it, with the fitted line.",
      x: { title: "Wind, beyond what heat and sun predict (mph)" },
      y: { title: "Ozone, beyond the same (ppb)" },
      layers: [
        { mark: "points", x, y, rows: row },
        { mark: "line", x: ends, y: ends.map((end) => end * slope) },
      ],
    },
    readout: ["95% interval", formatInterval(wind?.confLow ?? null, wind?.confHigh ?? null, 2)],
    notice: (
      <>
        <em>On equally hot and sunny days, how much does ozone differ with the wind?</em> By{" "}
        <N value={wind?.estimate} digits={2} /> ppb for each mph. To estimate one coefficient, you
        must hold the right things fixed and get its interval right. A high R² is beside the point.
      </>
    ),
  };
}

async function screen({ model }: Ask): Promise<Reply> {
  const slopes = (await model.coefficients()).slice(1);
  const sizes = slopes.map(({ statistic }) => Math.abs(statistic ?? NaN));
  const kept = slopes.filter((_, k) => (sizes[k] ?? 0) > 2).map(({ term }) => term);
  return {
    plot: {
      summary: `The size of each candidate’s t statistic. Those of ${listed(kept)} are above 2.`,
      x: { title: "Candidate", scale: "category", levels: slopes.map(({ term }) => term) },
      y: { title: "Size of t", include: [0] },
      layers: [
        {
          mark: "bars",
          from: sizes.map((_, k) => k - 0.3),
          to: sizes.map((_, k) => k + 0.3),
          height: sizes,
        },
        { mark: "rule", intercept: 2 },
      ],
    },
    readout: ["Worth a closer look", `${formatNumber(kept.length)} of ${slopes.length}`],
    notice: (
      <>
        <em>Which of these are worth studying?</em> Here, {listed(kept)}. Screening gives a
        shortlist and not a finding: about one useless candidate in twenty crosses the dashed line
        by luck, so confirm it on new data.
      </>
    ),
  };
}

const purposes = [
  { view: "fit", label: "Describe", predictors: ["temperature"], reply: describe },
  { view: "predict", label: "Predict", predictors: ["temperature"], reply: predict },
  { view: "tests", label: "Estimate", predictors: weather, reply: estimate },
  { view: "compare", label: "Screen", predictors: candidates, reply: screen },
] as const;

const purposeOf = (view: View) => purposes.find((one) => one.view === view) ?? purposes[0];

export function Purpose() {
  const store = useStore();
  const document = store.document.value;
  const { view } = document;
  const { value } = useAnswer("model", (ask) => purposeOf(view).reply(ask, document), [view]);
  function choose(to: View) {
    const predictors = [...purposeOf(to).predictors];
    store.show({ view: to, ...withDraft({ ...firstDraft, predictors }) });
  }
  return (
    <Scene
      intro={
        <p>
          Ozone, a main ingredient of smog, was measured in New York through the summer of 1973. You
          will build a model of it. No model is best for everything, so the purpose comes first.
          Look at all four, and leave yours chosen.
        </p>
      }
      picture={<Frame plot={value?.plot} />}
      controls={
        <Choices
          label="I want to"
          value={view}
          choices={purposes.map((purpose) => [purpose.view, purpose.label])}
          onChange={choose}
        />
      }
      readouts={value && [value.readout]}
      notice={value && <p>{value.notice}</p>}
    />
  );
}
