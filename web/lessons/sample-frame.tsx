// For steps that draw many samples.
import * as v from "valibot";
import { simulatedDocument } from "../document/simulated";
import { type Simulating, simulatingSchema } from "../document/simulating";
import type { Simulation } from "../document/simulation";
import type { Plot } from "../plots/description";
import { SampleFigure } from "../views/simulate/parts";
import { Frame } from "./scene";

export const SampleFrame = ({ plot }: { plot?: Plot }) => (
  <Frame>{plot && <SampleFigure plot={plot} />}</Frame>
);

/** A step's `start`, whose document opens in the explorer on the Simulate view. */
export const simulationStart = (truth: Partial<Simulation>, shown: Partial<Simulating>) => () =>
  simulatedDocument(truth, { view: "simulate", simulating: v.parse(simulatingSchema, shown) });
