import { withSimulation } from "../../document/simulated";
import type { Simulation } from "../../document/simulation";
import { useStore } from "../store";

/** The document's true model, and a way to move its dials. One sweep of a dial is one step of undo. */
export function useSimulation(): [Simulation, (dials: Partial<Simulation>) => void] {
  const store = useStore();
  const turn = (dials: Partial<Simulation>) =>
    store.change(withSimulation(store.document.peek(), dials), `simulation ${Object.keys(dials)}`);
  return [store.document.value.simulation, turn];
}
