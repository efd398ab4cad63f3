// The kinds of step. Each gives what it did, or nothing where it does not apply.
import { controlsIn, nameOf, placeIn, setValue, work } from "./controls.js";
import { someFormula, someNumber, someTable } from "./inventions.js";
import { differenceOf, resultsIn, settle } from "./watching.js";

function interestOf(control) {
  if (control.querySelector(".point-editor")) return 8;
  if (control.matches("select, [role=slider]")) return 3;
  return control.role === "application" ? 0.15 : 1;
}

export function movesOn(element, chance, uses) {
  const root = element.shadowRoot;
  const all = (selector) => [...root.querySelectorAll(selector)];
  const named = (name, region = root) =>
    controlsIn(region).find((one) => nameOf(one).startsWith(name));
  const names = () => {
    const written = root.querySelector(".response-picker select")?.options ?? [{ text: "x" }];
    return [...written].map(({ text }) => (/^[\w.]+$/.test(text) ? text : `\`${text}\``));
  };
  const workOn = (control) => control && work(control, chance, names());

  /** Controls that were seldom used come first, so that a walk reaches the corners. */
  const anyIn = (selector) => () => {
    const keyOf = (control) => nameOf(control).replace(/[\d.,−]+/g, "");
    const weightOf = (control) => interestOf(control) / (1 + (uses.get(keyOf(control)) ?? 0));
    const control = chance.weighted(all(selector).flatMap(controlsIn), weightOf);
    if (control) uses.set(keyOf(control), (uses.get(keyOf(control)) ?? 0) + 1);
    return workOn(control);
  };

  function formula() {
    const field = root.querySelector("#formula");
    if (field) setValue(field, someFormula(chance, names()));
    return field && { says: `type the formula ${field.value}` };
  }

  function method() {
    for (const details of all(".model-panel details")) details.open = true;
    return workOn(named("Method"));
  }

  function paste() {
    const clipboardData = new DataTransfer();
    const text = someTable(chance);
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    return { says: `paste ${text.split("\n").length - 1} rows of ${text.split("\n")[0]}` };
  }

  function grid() {
    const role = chance.pick(["gridcell", "gridcell", "columnheader", "rowheader"]);
    const cell = chance.pick(all(`[role=grid] [role=${role}]`));
    if (!cell) return undefined;
    const click = { says: `click the ${role} “${cell.textContent}”`, from: placeIn(cell) };
    if (role !== "gridcell") return click;
    const text = chance.pick([someNumber(chance), someNumber(chance), "b", ""]);
    return {
      ...click,
      says: `${click.says} and type “${text}”`,
      text,
      keys: [text ? "Enter" : "Delete"],
    };
  }

  /** Goes on from the link that Share makes, which must show the same. */
  async function followLink() {
    await settle(element);
    const before = resultsIn(root);
    workOn(named("Share"));
    await settle(element);
    const dialog = root.querySelector("dialog");
    const others = dialog && named("Include the columns", dialog);
    if (others && !others.checked) others.click();
    await settle(element);
    const link = dialog?.querySelector("input[readonly]:enabled")?.value;
    if (!link) return { says: "open Share" };
    workOn(named("Close", dialog));
    location.hash = new URL(link).hash;
    const fault = () => differenceOf(before, resultsIn(root), "its link");
    return { says: "follow the link that Share makes", fault };
  }

  const press = (key) => () => ({ says: `press ${key}`, keys: [key] });
  const click = (name) => () => workOn(named(name));
  const inDialog = [
    [6, anyIn("dialog[open]")],
    [2, () => workOn(root.querySelector("dialog[open] .primary:enabled"))],
    [1, press("Escape")],
  ];
  const inLesson = [
    [12, anyIn("main > :not(nav)")],
    [3, click("Next")],
    [1.5, anyIn("nav, header")],
    [0.7, click("Open this in the explorer")],
    [0.5, press("Control+z")],
  ];
  const inExplorer = [
    [45, anyIn("main > :not(.view-top)")],
    [9, anyIn(".view-top")],
    [12, anyIn(".model-panel")],
    [20, grid],
    [5, formula],
    [4, method],
    [3, () => workOn(named("Data set"))],
    [2, paste],
    [3, anyIn(".explorer > header, .alert")],
    [1, click("Lessons")],
    [3, click("Undo")],
    [2, click("Redo")],
    [2, followLink],
    // Little can be seen of a model that is refused.
    [30, () => root.querySelector("#formula-message .problem") && click("Undo")()],
  ];
  return () => {
    if (root.querySelector("dialog[open]")) return inDialog;
    return root.querySelector(".lesson") ? inLesson : inExplorer;
  };
}
