// The Predict view's rows, predictions and intervals.

import type { PredictorInput } from "../../document/new-rows";
import { type NewRows, pastedRows, typedRow } from "../../document/new-rows";
import { adjustmentOf, newRowCount } from "../../document/predicting";
import { daysOf } from "../../engine/days";
import { logicalInPython } from "./data-frame";
import { listIn, numbersIn, quoted } from "./language";
import { linearPredictions } from "./linear-predictions";
import type { Script, Writer } from "./script";

function valuesOf(script: Script, input: PredictorInput, cells: NewRows[string]): string {
  const { language } = script;
  const [inR, fitted] = [language === "r", script.values(input.name)];
  if (input.isNumeric) {
    const numbers = cells.map((cell) => (cell instanceof Date ? daysOf(cell) : Number(cell)));
    const list = numbersIn(language, numbers);
    if (!inR) return `np.array(${list}, dtype=float)`;
    return input.isDate && script.keepsDates ? `as.Date(${list}, origin = "1970-01-01")` : list;
  }
  const texts = cells.map(String);
  if (script.naming()(input.name).type === "logical")
    return listIn(
      language,
      inR ? texts.map((text) => (text === "TRUE" ? text : "FALSE")) : texts.map(logicalInPython),
    );
  const list = listIn(language, texts.map(quoted));
  return inR
    ? `factor(${list}, levels = levels(${fitted}))`
    : `pd.Categorical(${list}, categories=${fitted}.cat.categories)`;
}

/** Adds the complete ones of these rows as `new_rows`, and gives their number. */
function addNewRows(script: Script, inputs: PredictorInput[], rows: NewRows): number {
  const all = Object.values(rows);
  const complete = (all[0] ?? [0]).flatMap((_, i) =>
    all.some((cells) => cells[i] === "") ? [] : i,
  );
  const numbers = numbersIn(
    script.language,
    complete.map((i) => i + 1),
  );
  script.add(
    script.language === "r"
      ? `new_rows <- data.frame(row.names = as.character(${numbers}))`
      : `new_rows = pd.DataFrame(index=${numbers})`,
    ...inputs.map((input) => {
      const values = valuesOf(
        script,
        input,
        complete.map((i) => rows[input.name]?.[i]),
      );
      return `${script.values(input.name, "new_rows")} ${script.language === "r" ? "<-" : "="} ${values}`;
    }),
  );
  return complete.length;
}

const inverses: Record<string, [r: string, python: string]> = {
  "log(y)": ["exp(predictions)", "np.exp(predictions)"],
  "log2(y)": ["2^predictions", "2**predictions"],
  "log10(y)": ["10^predictions", "10**predictions"],
  "sqrt(y)": ["pmax(predictions, 0)^2", "np.maximum(predictions, 0)**2"],
  "1/y": ["1 / pmax(predictions, 0)", "1 / np.maximum(predictions, 0)"],
};

async function addOwnScale(script: Script): Promise<void> {
  const scale = await script.ask.model.onOwnScale([]);
  if (!scale) return;
  const { text } = (await script.ask.model.structure()).response;
  const [, inverse] =
    Object.entries(inverses).find(([form]) => form.replace("y", () => scale.response) === text) ??
    [];
  script.say(`For the median of ${scale.response} and its limits, undo ${text}.`);
  if (inverse) script.add(`print(${inverse[script.language === "r" ? 0 : 1]})`);
}

async function write(script: Script): Promise<void> {
  const { predicting, view, formula } = script.document;
  const inputs = await script.ask.model.inputs();
  const many = predicting.many && inputs.length > 0;
  if (many ? newRowCount(predicting) === 0 : view !== "predict" && predicting.values.length === 0)
    return;
  const offers = await script.ask.model.offers();
  const isPlain =
    offers.includes("linear") &&
    !offers.includes("forecast") &&
    (await script.ask.model.coefficients()).every(({ response }) => response === null);
  const writer = script.writer?.predictions ?? (isPlain && linearPredictions);
  script.add("");
  if (!writer) return script.say("No code is written for this method’s predictions.");
  let rows: NewRows;
  try {
    rows = (many ? pastedRows : typedRow)(inputs, predicting);
    if (inputs.length > 0) await script.ask.model.predict({ rows });
  } catch (error) {
    return script.say(`There are no predictions. ${(error as Error).message}`);
  }
  script.say("Predictions.");
  if (script.language === "r" && /~.*\b(mean|median|sd|var|sum|min|max)\(/.test(formula))
    script.say(
      "R takes a summary such as mean(x) from the new rows, so its predictions will differ.",
    );
  const count = addNewRows(script, inputs, rows);
  const whole = predicting.wholeFit ? "scheffe" : "none";
  const adjust = adjustmentOf(many ? predicting.adjust : whole, offers);
  await writer[script.language](script, { count, adjust });
  if (!script.leaves("predictions")) return;
  script.add("print(predictions)");
  await addOwnScale(script);
}

export const predictions: Writer = { r: write, python: write };
