import type { Ask } from "../../engine/client";
import type { Assumption, Test } from "../../engine/diagnostics";
import type { Request } from "../../engine/request";
import { inFull } from "../../export/read-table";
import {
  counted,
  formatCount,
  formatInterval,
  formatNumber,
  formatPValue,
} from "../../text/numbers";
import { Phrase } from "../access/label";
import { useStore } from "../store";
import { useAnswer } from "../use-answer";
import { NumberTable } from "./number-table";

interface Line extends Partial<Test> {
  name: string;
  symbol?: string;
  /** What it looks for, or what else it found. */
  note: string;
}

async function linesOf(
  { model }: Ask,
  { check, column }: Assumption,
  digits: number,
): Promise<Line[]> {
  const time = column ?? undefined;
  switch (check) {
    case "linearity":
      return [
        {
          name: "RESET",
          symbol: "F",
          note: "A curve in the fitted values.",
          ...(await model.reset()),
        },
        {
          name: "Lack of fit",
          symbol: "F",
          note: "Misses larger than the scatter among repeated rows.",
          ...(await model.lackOfFit()),
        },
      ];
    case "equalVariance":
      return [
        {
          name: "Breusch-Pagan",
          symbol: "χ²",
          note: "Variance that follows the predictors.",
          ...(await model.breuschPagan()),
        },
        {
          name: "White",
          symbol: "χ²",
          note: "The same, with their squares and products.",
          ...(await model.white()),
        },
      ];
    case "normality": {
      const moments = await model.jarqueBera();
      const [skewness, kurtosis] = [moments.skewness, moments.kurtosis].map((x) =>
        formatNumber(x, 3),
      );
      const { best, rows } = await model.boxCoxProfile();
      const { lambda, confLow, confHigh, withheld } = best;
      return [
        {
          name: "Shapiro-Wilk",
          symbol: "W",
          note: "A Q-Q plot that is not straight.",
          ...(await model.shapiroWilk()),
        },
        {
          name: "Jarque-Bera",
          symbol: "χ²",
          note: `Skewness ${skewness} and kurtosis ${kurtosis}, against 0 and 3.`,
          ...moments,
        },
        {
          name: "Box-Cox",
          symbol: "λ",
          note: `The best power, from ${counted(rows, "row")}; its interval is ${formatInterval(confLow, confHigh, 2)}.`,
          statistic: lambda,
          withheld,
        },
      ];
    }
    case "independence":
      return [
        {
          name: "Durbin-Watson",
          symbol: "d",
          note: "Neighbours that are alike, which puts d below 2.",
          ...(await model.durbinWatsonBy({ time })),
        },
        {
          name: "Breusch-Godfrey",
          symbol: "χ²",
          note: "Correlation with the residual before.",
          ...(await model.breuschGodfrey({ time })),
        },
        {
          name: "Ljung-Box",
          symbol: "Q",
          note: "Correlation at any of the first few lags.",
          ...(await model.ljungBox({ time })),
        },
      ];
    case "influence": {
      const { row, bonferroniPValue, ...outlier } = await model.outlier();
      const press = await model.press();
      return [
        {
          ...outlier,
          name: "Bonferroni outlier test",
          symbol: "t",
          pValue: bonferroniPValue,
          note: `Row ${row}; unadjusted, p is ${formatPValue(outlier.pValue, digits)}.`,
        },
        {
          name: "PRESS",
          statistic: press,
          note: "Squared errors of predicting each row from the others.",
          withheld:
            press === null ? "A row of leverage 1 cannot be predicted from the others." : null,
        },
      ];
    }
    case "collinearity":
      return [
        {
          name: "Condition number",
          statistic: await model.conditionNumber(),
          note: "Above 30 is called high. A predictor far from zero raises it too, harmlessly.",
        },
      ];
  }
}

export function FormalTests({ assumption, request }: { assumption: Assumption; request: Request }) {
  const { digits } = useStore().document.value;
  const isUnordered = assumption.sign === "noTimeOrder";
  const { value: lines, error } = useAnswer(
    isUnordered ? undefined : request,
    (ask) => linesOf(ask, assumption, digits),
    [assumption.column, digits],
  );
  const why = isUnordered ? "Choose a time order to see them, and the ACF." : error?.message;
  return (
    <section class="formal-tests" aria-label="Formal tests">
      <h3>Formal tests</h3>
      <p class="hint">
        {why ??
          (lines?.some(({ pValue }) => pValue != null) &&
            "A small p-value shows that a departure is there, and not that it matters. The verdict also weighs its size, so the two can differ.")}
      </p>
      {!why && lines && (
        <NumberTable label="Test results" headings={["Test", "Statistic", "df", "p", "About"]}>
          <tbody>
            {lines.map((line) => (
              <TestRow line={line} digits={digits} />
            ))}
          </tbody>
        </NumberTable>
      )}
    </section>
  );
}

function TestRow({ line, digits }: { line: Line; digits: number }) {
  const { name, symbol, statistic, df, dfDenominator, pValue, note, withheld, approximation } =
    line;
  return (
    <tr>
      <th scope="row">
        <Phrase text={name} />
      </th>
      {withheld ? (
        <td colSpan={4} class="absent">
          Withheld. {withheld}
        </td>
      ) : (
        <>
          <td title={inFull(statistic)}>
            {symbol && `${symbol} = `}
            {formatNumber(statistic, digits)}
          </td>
          <td>
            {[df, dfDenominator].flatMap((count) => (count ? formatCount(count) : [])).join(", ")}
          </td>
          <td title={inFull(pValue)}>{pValue == null ? "" : formatPValue(pValue, digits)}</td>
          <td>
            {note} {approximation}
          </td>
        </>
      )}
    </tr>
  );
}
