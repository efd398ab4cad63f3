// The data with the guesses on it, and handles on the chosen one.
import { useMemo } from "preact/hooks";
import type { Layer } from "../../plots/description";
import { Handles } from "../../plots/handles";
import { SolidHandles } from "../../plots/solid-handles";
import { formatNumber } from "../../text/numbers";
import { surfacePlot } from "../fit/model-plots";
import { LinkedFigure, LinkedSurface } from "../linking";
import { useStore } from "../store";
import { groundOf, guessPlot, guessSolid, handleSpots, heldAxis } from "./guess-plots";
import { lookOf } from "./guesses";
import { hasGroups } from "./places";
import type { Guesses, Judgement } from "./use-guesses";

interface FigureProps {
  guesses: Guesses;
  /** In place of what the document says of the best fit. */
  showsFit?: boolean;
  /** Drawn over all else. */
  over?: readonly Layer[];
  /** Leaves the handles out. */
  isFixed?: boolean;
  onNoWebGl?: () => void;
}

type Ready = FigureProps & { judgement: Judgement };

/** Those that are free to move, each with its position among the places. */
function gripsOf({ guesses, isFixed, judgement: { chosen, places, target } }: Ready) {
  if (isFixed) return [];
  const { heights, lifts } = chosen.sketch;
  const free = places.handles
    .map((spot, index) => ({ ...spot, index }))
    .filter(({ index }) => lifts[index]?.some((change) => change !== 0))
    .sort((one, other) => one.z - other.z || one.x - other.x);
  return free.map((spot, order) => {
    const y = heights[spot.index] ?? NaN;
    return {
      ...spot,
      y,
      ...guesses.release,
      label: `Handle ${order + 1} of ${free.length}`,
      valueText: `${target.structure.response.text} ${formatNumber(y)}`,
      moves: "y" as const,
      group: hasGroups(places) ? spot.z : lookOf(chosen).group,
      onMove: (to: { y: number }) => guesses.lift(spot.index, to.y),
    };
  });
}

function Flat(props: Ready) {
  const { judgement, over } = props;
  const { target, places } = judgement;
  const store = useStore();
  const { units, guessing } = store.document.value;
  const { misses } = guessing;
  const showsFit = props.showsFit ?? store.shows("fit");
  const ground = useMemo(() => groundOf(target, places, units), [places, units]);
  const plot = useMemo(() => {
    const whole = guessPlot(judgement, ground, { misses, showsFit });
    return { ...whole, layers: [...whole.layers, ...(over ?? [])] };
  }, [judgement, ground, misses, showsFit, over]);
  const spots = handleSpots(ground, places);
  return (
    <LinkedFigure plot={plot}>
      <Handles handles={gripsOf(props).map((grip) => ({ ...grip, x: spots[grip.index] ?? NaN }))} />
    </LinkedFigure>
  );
}

function Solid(props: Ready) {
  const { judgement } = props;
  const store = useStore();
  const document = store.document.value;
  const { units, guessing, camera } = document;
  const { target } = judgement;
  const ground = useMemo(() => {
    const plot = surfacePlot(target, document);
    const points = plot?.points && { ...plot.points, fitted: undefined };
    return plot && { ...plot, points, y: heldAxis(target, units, 0.25) };
  }, [target, units]);
  const plot = useMemo(
    () => ground && guessSolid(judgement, ground, guessing.misses),
    [judgement, ground, guessing.misses],
  );
  if (!plot) return null;
  return (
    <LinkedSurface
      plot={plot}
      camera={camera}
      onCamera={(turned) => store.show({ camera: turned })}
      onUnavailable={props.onNoWebGl}
    >
      <SolidHandles handles={gripsOf(props)} />
    </LinkedSurface>
  );
}

export function GuessFigure(props: FigureProps) {
  const { judgement } = props.guesses;
  const Drawn = judgement?.places.kind === "plane" ? Solid : Flat;
  return (
    <div class="frame guess-frame">{judgement && <Drawn {...props} judgement={judgement} />}</div>
  );
}
