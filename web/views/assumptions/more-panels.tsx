import type { ComponentType } from "preact";
import { Choose } from "../controls";
import { useStore } from "../store";
import { useTermText } from "../term-name";
import { useAnswer } from "../use-answer";
import { Correlations, InflationTable } from "./inflation";
import { InfluenceTable } from "./influence-table";
import { columnsOf, Panel, type Props } from "./panel";
import {
  addedVariablePicture,
  autocorrelationPicture,
  componentPicture,
  lagPicture,
  residualPicture,
} from "./pictures";
import { boxCoxPicture, histogramPicture } from "./shape-pictures";
import type { Check } from "./verdicts";

function PartialPanels({ request }: Props) {
  const store = useStore();
  const termText = useTermText();
  const { value: coefficients = [] } = useAnswer(request, (ask) => ask.model.coefficients());
  const terms = coefficients
    .filter(({ term, estimate }) => estimate !== null && term !== "(Intercept)")
    .map(({ term }) => term);
  const term = terms.find((name) => name === store.document.value.partialTerm) ?? terms[0];
  if (term === undefined) return null;
  const choice = (
    <Choose
      label="for"
      value={term}
      choices={terms.map((name) => [name, termText(name)])}
      onChange={(partialTerm) => store.show({ partialTerm })}
    />
  );
  return (
    <>
      <Panel
        title="Component plus residual"
        hint="The smooth shows the shape that this term wants, and the dashes the line it was given."
        request={request}
        draw={(ask) => componentPicture(ask, term, termText(term))}
        inputs={[term]}
      >
        {choice}
      </Panel>
      <Panel
        title="Added variable"
        hint="The slope is the coefficient. Points far to the left or right have most say in it."
        request={request}
        draw={(ask) => addedVariablePicture(ask, term, termText(term))}
        inputs={[term]}
      >
        {choice}
      </Panel>
    </>
  );
}

function GroupPanels({ request }: Props) {
  const { value } = useAnswer(request, columnsOf);
  const panel = (against?: string) => (
    <Panel
      key={against}
      title={against ? `Spread by ${against}` : "Residuals against fitted"}
      hint={against ? "Each group should be about as tall." : "Look for a fan or a funnel."}
      request={request}
      draw={(ask) => residualPicture(ask, against)}
    />
  );
  return <>{[undefined, ...(value?.groups.slice(0, 3) ?? [])].map(panel)}</>;
}

const Histogram = ({ request }: Props) => (
  <Panel
    title="Histogram"
    hint="The bars should roughly follow the normal curve."
    request={request}
    draw={histogramPicture}
  />
);

const ShapePanels = ({ request, assumption }: Props) => (
  <>
    <Histogram {...{ request, assumption }} />
    <Panel
      title="Box-Cox profile"
      hint="Powers above the dashes suit the response: 1 is as it is, ½ its root, 0 its logarithm."
      request={request}
      draw={boxCoxPicture}
    />
  </>
);

function SerialPanels({ assumption, request }: Props) {
  if (assumption.sign === "noTimeOrder") return null;
  const time = assumption.column ?? undefined;
  const shared = { request, inputs: [time] };
  return (
    <>
      <Panel
        title="Lag plot"
        hint="Independent errors make a round cloud."
        draw={(ask) => lagPicture(ask, time)}
        {...shared}
      />
      <Panel
        title="ACF"
        hint="By chance, 1 bar in 20 passes the dashes."
        draw={(ask) => autocorrelationPicture(ask, "acf", time)}
        {...shared}
      />
      <Panel
        title="PACF"
        hint="Each lag, allowing for the shorter ones."
        draw={(ask) => autocorrelationPicture(ask, "pacf", time)}
        {...shared}
      />
    </>
  );
}

export const morePanels = {
  linearity: PartialPanels,
  equalVariance: GroupPanels,
  normality: ShapePanels,
  independence: SerialPanels,
  influence: InfluenceTable,
  collinearity: (props: Props) => (
    <>
      <Correlations {...props} />
      <InflationTable {...props} />
    </>
  ),
};

/** Those that hold for any method. */
export const generalPanels: Partial<Record<Check, ComponentType<Props>>> = {
  equalVariance: GroupPanels,
  normality: Histogram,
  independence: SerialPanels,
  collinearity: morePanels.collinearity,
};
