import { withSimulation } from "../../document/simulated";
import type { Simulation } from "../../document/simulation";
import { useStore } from "../store";
import { useSettings } from "../use-settings";

type Turn = (dials: Partial<Simulation>) => void;

/**
 * The document's true model, and two ways to change it. `turn` is a step of undo, which changes of
 * the same dials in quick succession share. `slide` is for a `Dial`, which commits it on release.
 */
export function useSimulation(): [truth: Simulation, turn: Turn, slide: Turn] {
  const store = useStore();
  const changes = (dials: Partial<Simulation>) => withSimulation(store.document.peek(), dials);
  return [
    store.document.value.simulation,
    (dials) => store.change(changes(dials), `simulation ${Object.keys(dials)}`),
    (dials) => store.preview(changes(dials)),
  ];
}

/** How many samples are drawn and what is shown of them, and a way to change that. */
export const useSimulating = () => useSettings("simulating", "change");
