import type { ComponentType } from "preact";
import type { View } from "../../document/document";
import { type Embedding, showsView } from "../../document/embedding";
import { AssumptionsDot } from "../assumptions/tab-dot";
import { onDemand } from "../controls";
import { FitView } from "../fit/fit-view";
import { useStore } from "../store";

interface Tab {
  view: View;
  title: string;
  Content: ComponentType;
  /** Shown after the title. */
  Badge?: ComponentType;
}

const fitTab: Tab = { view: "fit", title: "Fit", Content: FitView };

/** A view other than the first is loaded with `onDemand`. */
const allTabs: Tab[] = [
  fitTab,
  {
    view: "assumptions",
    title: "Assumptions",
    Content: onDemand(
      async () => (await import("../assumptions/assumptions-view")).AssumptionsView,
    ),
    Badge: AssumptionsDot,
  },
  {
    view: "tests",
    title: "Tests",
    Content: onDemand(async () => (await import("../tests/tests-view")).TestsView),
  },
  {
    view: "predict",
    title: "Predict",
    Content: onDemand(async () => (await import("../predict/predict-view")).PredictView),
  },
  {
    view: "compare",
    title: "Compare",
    Content: onDemand(async () => (await import("../compare/compare-view")).CompareView),
  },
  {
    view: "simulate",
    title: "Simulate",
    Content: onDemand(async () => (await import("../simulate/simulate-view")).SimulateView),
  },
  {
    view: "data",
    title: "Data",
    Content: onDemand(async () => (await import("../data/data-view")).DataPanes),
  },
];

/** A link may name a view that this version lacks, and then opens on the fit. */
export const tabOf = (view: View): Tab => allTabs.find((tab) => tab.view === view) ?? fitTab;

export const tabsIn = (embedding: Embedding): Tab[] =>
  allTabs.filter(({ view }) => showsView(embedding, view));

export function Tabs() {
  const store = useStore();
  const tabs = tabsIn(store.embedding.value);
  const current = tabOf(store.parts.view);
  function step(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const by = { ArrowRight: 1, ArrowLeft: tabs.length - 1 }[event.key];
    if (by === undefined) return;
    const next = event.currentTarget.children[(tabs.indexOf(current) + by) % tabs.length];
    if (!(next instanceof HTMLElement)) return;
    next.focus();
    next.click();
  }
  return (
    <div class="tabs" role="tablist" aria-label="Views" onKeyDown={step}>
      {tabs.map(({ view, title, Badge }) => (
        <button
          type="button"
          role="tab"
          aria-selected={view === current.view}
          tabIndex={view === current.view ? 0 : -1}
          onClick={() => store.show({ view })}
        >
          {title}
          {Badge && <Badge />}
        </button>
      ))}
    </div>
  );
}
