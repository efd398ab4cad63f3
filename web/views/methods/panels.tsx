// What the Fit view adds for each thing that a model offers. Each panel is loaded with `onDemand`.
import type { ComponentType } from "preact";
import type { Offer } from "../../engine/model";
import type { Report } from "../../engine/report";
import type { Request } from "../../engine/request";
import { onDemand } from "../controls";

export interface PanelProps {
  report: Report;
  /** What `report` was computed from. A panel asks about this, so that the two agree. */
  request: Request;
}

const panels: [Offer, ComponentType<PanelProps>][] = [
  ["severalResponses", onDemand(async () => (await import("../responses/joint-panel")).JointPanel)],

  ["resistant", onDemand(async () => (await import("../robust/robust-panel")).RobustPanel)],
  ["smoothing", onDemand(async () => (await import("../curves/smoothing-panel")).SmoothingPanel)],
  ["deviance", onDemand(async () => (await import("../glm/glm-panel")).GlmPanel)],
  ["errorSeries", onDemand(async () => (await import("../errors/series-panel")).SeriesPanel)],
  ["impacts", onDemand(async () => (await import("./spatial/impacts-panel")).ImpactsPanel)],
  ["places", onDemand(async () => (await import("./spatial/places-panel")).PlacesPanel)],
];

export function MethodPanels(props: PanelProps) {
  return (
    <>
      {panels.map(
        ([offer, Panel]) => props.report.offers.includes(offer) && <Panel key={offer} {...props} />,
      )}
    </>
  );
}
