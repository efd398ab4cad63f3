type Place = readonly [x: number, y: number];

export interface DiagramProps {
  summary: string;
  /** In a sheet 300 wide. One that is `unseen` has a dashed edge. */
  boxes: readonly { name: string; at: Place; unseen?: boolean }[];
  /** From one box to another, by their positions in `boxes`. */
  arrows: readonly (readonly [from: number, to: number])[];
  height: number;
}

const [halfWidth, halfHeight, gap] = [52, 14, 4];

function Arrow({ from: [x1, y1], to: [x2, y2] }: { from: Place; to: Place }) {
  const [across, down] = [x2 - x1, y2 - y1];
  const inBox = Math.min((halfWidth + gap) / Math.abs(across), (halfHeight + gap) / Math.abs(down));
  const length = Math.hypot(across, down) * (1 - 2 * inBox);
  const degrees = (Math.atan2(down, across) * 180) / Math.PI;
  return (
    <path
      class="arrow"
      transform={`translate(${x1 + across * inBox} ${y1 + down * inBox}) rotate(${degrees})`}
      d={`M0 0H${length}m-7 -4.5l7 4.5l-7 4.5`}
    />
  );
}

/** What causes what, as boxes and arrows. */
export function Diagram({ summary, boxes, arrows, height }: DiagramProps) {
  const at = (box: number) => boxes[box]?.at ?? [0, 0];
  return (
    <svg class="diagram" viewBox={`0 0 300 ${height}`} role="img" aria-label={summary}>
      {arrows.map(([from, to]) => (
        <Arrow from={at(from)} to={at(to)} />
      ))}
      {boxes.map(({ name, at: [x, y], unseen }) => (
        <g transform={`translate(${x} ${y})`} class={unseen ? "lurking" : undefined}>
          <rect
            x={-halfWidth}
            y={-halfHeight}
            width={2 * halfWidth}
            height={2 * halfHeight}
            rx={6}
          />
          <text>{name}</text>
        </g>
      ))}
    </svg>
  );
}

/** Tutoring, marks and motivation, with whichever of the three arrows hold. */
export function Causes(props: { helps: boolean; draws: boolean; lifts: boolean; isSeen: boolean }) {
  const held = (
    [
      [props.helps, [0, 1], "Tutoring raises marks."],
      [props.draws, [2, 0], "Motivation leads to more tutoring."],
      [props.lifts, [2, 1], "Motivation raises marks."],
    ] as const
  ).filter(([holds]) => holds);
  return (
    <Diagram
      summary={held.map(([, , words]) => words).join(" ")}
      height={104}
      boxes={[
        { name: "tutoring", at: [55, 88] },
        { name: "mark", at: [245, 88] },
        { name: "motivation", at: [150, 16], unseen: !props.isSeen },
      ]}
      arrows={held.map(([, arrow]) => arrow)}
    />
  );
}
