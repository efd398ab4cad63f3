/** A stretch of a formula: `formula.slice(start, end)`. */
export interface Span {
  start: number;
  end: number;
}

/** Why there is no answer. The message is written for a student. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  /** A tag for programs, such as "unknownColumn". */
  readonly kind: string;
  /** The place in the formula that is at fault. */
  readonly span: Span | null;
  /** The whole formula, mended. */
  readonly suggestion: string | null;

  constructor(
    kind: string,
    message: string,
    detail: { span?: Span | null; suggestion?: string | null } = {},
  ) {
    super(message);
    this.kind = kind;
    this.span = detail.span ?? null;
    this.suggestion = detail.suggestion ?? null;
  }
}
