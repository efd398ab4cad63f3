// What a walk types and pastes: mostly sensible, and often awkward.
const numbers = ["0", "1", "2", "3", "5", "-1", "0.5", "0.9", "12", "40", "1e-9", "1e12"];

export const someNumber = ({ pick }) => pick(numbers);

export function someText(chance, names) {
  const [a, b] = [chance.pick(names), chance.pick(names)];
  const texts = ["", a, "new name", `${a} > 3`, `${a} * ${b}`, `log(${a})`, `${a} = 0`, "<b>é"];
  return chance.uniform() < 0.5 ? someNumber(chance) : chance.pick(texts);
}

export function someFormula({ pick, below }, names) {
  const name = () => pick(names);
  const terms = [
    ...Array(8).fill(name),
    () => `${name()} * ${name()}`,
    () => `${name()}:${name()}`,
    () => `${pick(["log", "sqrt", "factor", "scale", "offset", "s"])}(${name()})`,
    () => `${pick(["poly", "ns"])}(${name()}, ${2 + below(2)})`,
    () => `I(${name()}^2)`,
    () => pick(["0", "1", ".", "("]),
  ];
  const y = name();
  const response = pick([
    ...Array(9).fill(y),
    `log(${y})`,
    `factor(${y})`,
    `cbind(${y}, ${name()})`,
  ]);
  return `${response} ~ ${Array.from({ length: 1 + below(3) }, () => pick(terms)()).join(" + ")}`;
}

export function someTable({ uniform, below, pick }) {
  const scale = pick([1, 1, 1, 1e-9, 1e12]);
  const gaps = pick([0, 0, 0.1]);
  const always = { x: (x) => x * scale, y: (x) => (3 + 2 * x + 5 * uniform()) * scale };
  const sometimes = {
    "dose (mg)": () => below(500) / 10,
    twice: (x) => 2 * x * scale,
    same: () => 7,
    group: () => pick(["a", "b", "b", "c"]),
    passed: (x) => (x + 8 * uniform() > 9 ? "yes" : "no"),
    over: (x) => Number(x > 5),
    count: (x) => below(2 + x),
    day: (_, row) => new Date(Date.UTC(2024, 0, 1 + 7 * row)).toISOString().slice(0, 10),
  };
  const columns = [
    ...Object.entries(sometimes).filter(() => uniform() < 0.5),
    ...Object.entries(always),
  ];
  const rows = Array.from({ length: pick([2, 3, 5, 12, 30, 30, 60]) }, (_, row) => {
    const x = below(100) / 10;
    return columns.map(([, cellOf]) => (uniform() < gaps ? "" : cellOf(x, row)));
  });
  return [columns.map(([name]) => name), ...rows].map((cells) => cells.join("\t")).join("\n");
}
