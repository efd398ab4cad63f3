// One point, from when it is taken up until it is let go.
import type { ExplorerDocument } from "../../document/document";
import { withPoint } from "../../document/moved-points";
import { Refusal } from "../../engine/refusal";
import { nearestIn, type Point } from "../../plots/box";
import { nearestDot } from "../../plots/picking";
import type { Stage } from "../../plots/stage";
import { refuseAdding, unseenCells } from "./new-point";
import { type Drawn, type TextAt, wayAcross, wayUp } from "./rails";

type Side = "x" | "y";

interface Track {
  side: Side;
  column: string;
  textAt: TextAt;
  /** A cell keeps all its digits until the dot has left this value. */
  first?: string;
  text?: string;
}

export class Grip {
  /** Where the hand is on the sheet. The dot itself goes where the fit draws it. */
  at: Point;

  private constructor(
    readonly row: number,
    readonly from: Point,
    readonly isNew: boolean,
    private readonly tracks: Track[],
    private readonly frame: Stage["layout"]["frame"],
    private readonly changesFor: (cells: Map<string, string>) => Partial<ExplorerDocument>,
  ) {
    this.at = from;
  }

  /** Takes up the dot of `row`, which is at `from`. With no row, it makes a new one there. */
  static async take(drawn: Drawn, { layout, dots }: Stage, from: Point, row?: number) {
    const { ask, report, document, picture } = drawn;
    const isNew = row === undefined;
    const [up, rowCount] = await Promise.all([wayUp(drawn), ask.table.rowCount()]);
    const ways = { x: wayAcross(drawn), y: up };
    const index = report.rows.row.indexOf(row ?? 0);
    const tracks: Track[] = [];
    for (const side of ["x", "y"] as const) {
      const way = ways[side];
      if (typeof way === "string") {
        if (isNew && (picture || side === "y")) refuseAdding(way);
        continue;
      }
      const textAt = await way.along(layout[side].scale, index);
      const text = textAt(from[side]);
      if (isNew && text === undefined) {
        throw new Refusal("points", `“${way.column}” can have no value there in this model.`);
      }
      tracks.push({ side, column: way.column, textAt, text, first: isNew ? undefined : text });
    }
    const neighbour = Number(dots.rows[nearestDot(dots, from, Infinity)] ?? report.rows.row[0]);
    const unseen = isNew ? await unseenCells(drawn, neighbour) : [];
    const own = row ?? rowCount + 1;
    return new Grip(own, from, isNew, tracks, layout.frame, (cells) =>
      withPoint(document, rowCount, own, new Map([...unseen, ...cells])),
    );
  }

  get #changed(): Track[] {
    return this.tracks.filter(({ text, first }) => text !== first);
  }

  /** What it does to the document, if anything. */
  get changes(): Partial<ExplorerDocument> | undefined {
    const cells = new Map(this.#changed.map(({ column, text = "" }) => [column, text]));
    return cells.size > 0 ? this.changesFor(cells) : undefined;
  }

  /** Such as "wt 3.2, mpg 21". */
  get words(): string {
    return this.#changed
      .map(({ column, text }) => `${column} ${text?.replace(/^-/, "−")}`)
      .join(", ");
  }

  /** Whether that changed a cell. Where a column can have no value, its last one stays. */
  moveTo(to: Point): boolean {
    this.at = nearestIn(this.frame, to);
    const before = this.words;
    for (const track of this.tracks) track.text = track.textAt(this.at[track.side]) ?? track.text;
    return this.words !== before;
  }

  /** Moves by this share of the plot across and up, and on from there until a cell changes. */
  step(across: number, up: number): boolean {
    const { left, right, top, bottom } = this.frame;
    const start = this.at;
    const [x, y] = [across * (right - left), up * (top - bottom)];
    const length = Math.hypot(x, y);
    for (let gone = length; gone < right - left + bottom - top; gone++) {
      const share = gone / length;
      if (this.moveTo({ x: start.x + share * x, y: start.y + share * y })) return true;
    }
    this.at = start;
    return false;
  }
}
