// Arithmetic in R's language, as NumPy's.
import type { Result } from "../../engine/core";
import { daysIn } from "../../engine/days";
import { numberIn, quoted } from "./language";

export type Syntax = Result<"syntax">[number];
export type Tree = Syntax[number] & { operands: Tree[] };

export interface Python {
  code: string;
  type: "number" | "logical" | "text" | "date";
  /** Of a category column, in their order. */
  levels?: readonly string[];
  /** Whether it needs brackets as an operand. */
  isLoose?: boolean;
}

/** What stands for a column, or for any other name. */
export type Naming = (name: string) => Python;

export function treeOf(syntax: Syntax): Tree {
  let next = 0;
  function read(): Tree {
    const node = syntax[next++] as Syntax[number];
    return { ...node, operands: node.labels.map(read) };
  }
  return read();
}

/** In single quotes, since a formula is itself in double ones. */
export const textInPython = (text: string): string =>
  `'${quoted(text)
    .slice(1, -1)
    .replace(/\\.|'/g, (sign) => ({ '\\"': '"', "'": "\\'" })[sign] ?? sign)}'`;

export const tight = ({ code, isLoose }: Python): string => (isLoose ? `(${code})` : code);
const loose = (code: string, type: Python["type"] = "number"): Python => ({
  code,
  type,
  isLoose: true,
});

/** NumPy takes True + True to be True. */
export const asNumber = (x: Python): Python =>
  x.type === "logical" ? loose(`1.0 * ${tight(x)}`) : x;
const asLogical = (x: Python): Python =>
  x.type === "logical" ? x : loose(`${tight(x)} != 0`, "logical");

/** One side of a comparison, in the type of the other. */
function comparable(x: Python, other: Python): string {
  if (x.type !== "text") return tight(x);
  const text = x.code.slice(1, -1);
  if (x.code[0] !== "'") return `np.asarray(${x.code})`;
  if (other.type === "text") return x.code;
  if (other.type === "logical") return { TRUE: "True", FALSE: "False" }[text] ?? "None";

  return numberIn("python", other.type === "date" ? daysIn(text) : Number(text));
}

const operators: Record<string, string> = { "^": "**", "%%": "%", "%/%": "//" };

function chain({ operands, labels }: Tree, naming: Naming): Python {
  let left = translated(operands[0] as Tree, naming);
  for (const [i, operand] of operands.entries()) {
    const sign = labels[i] ?? "";
    if (i === 0) continue;
    if (sign === "%in%") {
      const members =
        operand.kind === "call" && operand.text === "c" ? operand.operands : [operand];
      const listed = members.map((member) => comparable(translated(member, naming), left));
      left = { code: `np.isin(${left.code}, [${listed.join(", ")}])`, type: "logical" };
      continue;
    }
    const right = translated(operand, naming);
    if (/[=<>]/.test(sign)) {
      left = loose(`${comparable(left, right)} ${sign} ${comparable(right, left)}`, "logical");
    } else if (/[&|]/.test(sign)) {
      left = loose(`${tight(asLogical(left))} ${sign[0]} ${tight(asLogical(right))}`, "logical");
    } else {
      // Within a chain, both languages work from the left.
      const first = i > 1 && left.type === "number" ? left.code : tight(asNumber(left));
      left = loose(`${first} ${operators[sign] ?? sign} ${tight(asNumber(right))}`);
    }
  }
  return left;
}

const functions: Record<string, string> = { ceiling: "ceil", "as.integer": "trunc" };
const parameters: Record<string, string[]> = {
  log: ["x", "base"],
  round: ["x", "digits"],
  ifelse: ["test", "yes", "no"],
};

/** In the order of the parameters, matched as R does: by name or its start, then by position. */
function argumentsOf({ text, labels, operands }: Tree): Tree[] {
  const unnamed = operands.filter((_, i) => !labels[i]);
  const matched = parameters[text]?.map(
    (name) => operands[labels.findIndex((label) => label && name.startsWith(label))],
  );
  return matched?.flatMap((operand) => operand ?? unnamed.shift() ?? []) ?? operands;
}

function call(tree: Tree, naming: Naming): Python {
  const given = argumentsOf(tree).map((operand) => translated(operand, naming));
  const [first, yes, no] = given as [Python, Python, Python];
  const numbers = given.map((x) => asNumber(x).code);
  const [x, y] = numbers;
  const number = (code: string): Python => ({ code, type: "number" });
  switch (tree.text) {
    case "I":
    case "factor":
    case "as.factor":
    case "relevel":
      return first;
    case "as.numeric":
      return asNumber(first);
    case "is.na":
      return { code: `pd.isna(${first.code})`, type: "logical" };
    case "ifelse":
      return {
        code: `np.where(${asLogical(first).code}, ${yes.code}, ${no.code})`,
        type: yes.type === "logical" ? no.type : yes.type,
      };
    case "cbind":
      return number(`np.column_stack([${numbers.join(", ")}])`);
    case "log":
      return y ? loose(`np.log(${x}) / np.log(${y})`) : number(`np.log(${x})`);
    case "qlogis":
      return number(`np.log((${x}) / (1 - (${x})))`);
    case "plogis":
      return loose(`1 / (1 + np.exp(-(${x})))`);
    case "pnorm":
      return number(`ndtr(${x})`);
    case "dnorm":
      return loose(`np.exp(-((${x}) ** 2) / 2) / np.sqrt(2 * np.pi)`);
    case "pmin":
    case "pmax":
      return number(`np.${tree.text.slice(1)}imum(${x}, ${y})`);
    default: {
      const name = functions[tree.text] ?? tree.text.replace(/^a(?=sin|cos|tan)/, "arc");
      return number(`np.${name}(${numbers.join(", ")})`);
    }
  }
}

function translated(tree: Tree, naming: Naming): Python {
  const inner = () => translated(tree.operands[0] as Tree, naming);
  switch (tree.kind) {
    case "number":
    case "constant":
      return { code: numberIn("python", tree.value), type: "number", isLoose: tree.value < 0 };
    case "truth":
      return { code: tree.value ? "True" : "False", type: "logical" };
    case "text":
      return { code: textInPython(tree.text), type: "text" };
    case "group":
      return inner();
    case "prefix":
      return tree.text === "!"
        ? { code: `np.logical_not(${inner().code})`, type: "logical" }
        : loose(tree.text + tight(asNumber(inner())));
    case "chain":
      return chain(tree, naming);
    case "call":
      return call(tree, naming);
    default:
      return naming(tree.text);
  }
}

export const inPython = (syntax: Syntax, naming: Naming): Python =>
  translated(treeOf(syntax), naming);
