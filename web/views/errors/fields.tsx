// The controls for weights, standard errors and models of the errors.
import { useSignal } from "@preact/signals";
import { columnsIn } from "../../document/model-edits";
import { covarianceNames, defaultOrder } from "../../text/errors";
import { Choose, onDemand } from "../controls";
import { optionsOf, useListings } from "../methods/listings";
import { useFitting } from "../methods/use-fitting";
import type { Picking } from "../model/picking";

const CovarianceDialog = onDemand(
  async () => (await import("./covariance-dialog")).CovarianceDialog,
);

type Covariance = keyof typeof covarianceNames;

const named = (columns: Picking["columns"], ...kinds: string[]) =>
  columns.filter(({ kind }) => kinds.includes(kind)).map(({ name }) => [name, name] as const);

/** Whether the current method takes an option. */
function useTakes(): (option: string) => boolean {
  const [{ method = "ols" }] = useFitting();
  const options = optionsOf(method, useListings());
  return (option) => options.includes(option);
}

export function WeightsField({ columns }: Picking) {
  const [{ weights = "" }, change] = useFitting();
  return (
    <Choose
      label="Weights"
      value={weights}
      choices={[["", "None"], ...named(columns, "number")]}
      onChange={(name) => change({ weights: name || undefined })}
    />
  );
}

/** A category outside the model is the likeliest to name the clusters. */
function likelyClusters({ columns, outline }: Picking): string | undefined {
  const spare = columns.filter(({ name }) => !columnsIn(outline).includes(name));
  return [
    ...named(spare, "category"),
    ...named(spare, "number", "date"),
    ...named(columns, "category", "number"),
  ][0]?.[0];
}

export function CovarianceField(picking: Picking) {
  const [{ covariance = "classical", time }, change] = useFitting();
  const takes = useTakes();
  const choices = (Object.entries(covarianceNames) as [Covariance, string][]).filter(
    ([name]) => (name !== "cluster" || takes("cluster")) && (name !== "neweyWest" || takes("lag")),
  );
  const choose = (chosen: Covariance) =>
    change({
      covariance: chosen === "classical" ? undefined : chosen,
      cluster: chosen === "cluster" ? likelyClusters(picking) : undefined,
      time: chosen === "neweyWest" ? time : undefined,
      lag: undefined,
    });
  return <Choose label="Std. errors" value={covariance} choices={choices} onChange={choose} />;
}

export function ClusterField({ columns }: Picking) {
  const [{ covariance, cluster = "" }, change] = useFitting();
  if (covariance !== "cluster") return null;
  return (
    <Choose
      label="Clusters"
      value={cluster}
      choices={named(columns, "category", "number", "date")}
      onChange={(name) => change({ cluster: name })}
    />
  );
}

export function LagField() {
  const [{ covariance, lag }, change] = useFitting();
  if (covariance !== "neweyWest") return null;
  function set({ value, validity }: HTMLInputElement) {
    if (validity.valid) change({ lag: value === "" ? undefined : Number(value) }, "lag");
  }
  return (
    <label class="field">
      <span>Lag</span>
      <input
        type="number"
        min={0}
        max={10_000}
        placeholder="automatic"
        value={lag ?? ""}
        onInput={(event) => set(event.currentTarget)}
      />
    </label>
  );
}

export function TimeField({ columns }: Picking) {
  const [{ covariance, errorCovariance, time = "" }, change] = useFitting();
  const takes = useTakes();
  const matters = takes("lag") ? covariance === "neweyWest" : !errorCovariance;
  if (!matters && !time) return null;
  return (
    <Choose
      label="Time"
      value={time}
      choices={[["", "Row order"], ...named(columns, "number", "date")]}
      onChange={(name) => change({ time: name || undefined })}
    />
  );
}

const structures = [
  ["ar1", "AR(1)"],
  ["given", "Given covariance"],
] as const;

export function CorrelationField() {
  const [{ errorCovariance }, change] = useFitting();
  const isOpen = useSignal(false);
  function choose(structure: "ar1" | "given") {
    if (structure === "given") isOpen.value = true;
    else change({ errorCovariance: undefined });
  }
  return (
    <>
      <Choose
        label="Errors"
        value={errorCovariance || isOpen.value ? "given" : "ar1"}
        choices={structures}
        onChange={choose}
      />
      {errorCovariance && (
        <button type="button" class="small" onClick={() => choose("given")}>
          Edit the {errorCovariance.length} × {errorCovariance.length} matrix
        </button>
      )}
      {isOpen.value && <CovarianceDialog onClose={() => (isOpen.value = false)} />}
    </>
  );
}

const likelihoods = [
  ["ml", "Full (ML)"],
  ["reml", "Restricted (REML)"],
] as const;

export function LikelihoodField() {
  const [{ likelihood = "ml" }, change] = useFitting();
  return (
    <Choose
      label="Likelihood"
      value={likelihood}
      choices={likelihoods}
      onChange={(chosen) => change({ likelihood: chosen })}
    />
  );
}

const orderParts = [
  ["AR terms, p", 12],
  ["Differences, d", 2],
  ["MA terms, q", 12],
] as const;

export function OrderField() {
  const [{ order = defaultOrder }, change] = useFitting();
  return (
    <>
      {orderParts.map(([label, most], k) => (
        <Choose
          label={label}
          value={order[k] ?? 0}
          choices={Array.from({ length: most + 1 }, (_, count) => [count, String(count)])}
          onChange={(count) =>
            change({ order: orderParts.map((_, j) => (j === k ? count : (order[j] ?? 0))) })
          }
        />
      ))}
    </>
  );
}
