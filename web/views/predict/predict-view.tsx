import { useMemo } from "preact/hooks";
import { pastedRows, typedRow } from "../../document/new-rows";
import { newRowCount } from "../../document/predicting";
import { asRefusal } from "../../engine/refusal";
import { Chip } from "../controls";
import { Hideable } from "../presenting/hiding";
import { Staleness } from "../staleness";
import { useAnswer } from "../use-answer";
import { basicsOf, type PartProps, usePredicting } from "./basics";
import { ManyRows } from "./many-rows";
import { OneRow } from "./one-row";
import { hasUsualPrediction, PredictPanels } from "./panels";
import { RowFields } from "./row-fields";
import { RowSource } from "./row-source";

function Predictions(props: PartProps) {
  const { inputs } = props.basics;
  const [predicting, change] = usePredicting();
  const many = predicting.many && inputs.length > 0;
  const { rows, refusal } = useMemo(() => {
    try {
      if (many && newRowCount(predicting) === 0) return {};
      return { rows: (many ? pastedRows : typedRow)(inputs, predicting) };
    } catch (error) {
      return { refusal: asRefusal(error) };
    }
  }, [inputs, many, predicting.values, predicting.columns]);
  const Usual = many ? ManyRows : OneRow;
  return (
    <div class="predict-view">
      {inputs.length > 0 && (
        <div class="chips no-report">
          <Chip on={!many} onChange={() => change({ many: false })}>
            One new row
          </Chip>
          <Chip on={many} onChange={() => change({ many: true })}>
            Many rows
          </Chip>
        </div>
      )}
      {many ? <RowSource inputs={inputs} /> : <RowFields inputs={inputs} />}
      {refusal && (
        <p class="message problem" role="alert">
          {refusal.message}
        </p>
      )}
      {rows && (
        <Hideable part="fit" noted>
          {hasUsualPrediction(props.basics) && <Usual {...props} rows={rows} />}
          <PredictPanels {...props} rows={rows} />
        </Hideable>
      )}
    </div>
  );
}

export function PredictView() {
  const answer = useAnswer("model", basicsOf);
  const { value, request } = answer;
  return (
    <Staleness answer={answer}>
      {value && request && <Predictions basics={value} request={request} />}
    </Staleness>
  );
}
