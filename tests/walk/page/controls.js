// Finds the controls on the screen, whatever they are, and works one.
import { someNumber, someText } from "./inventions.js";

/** Links and addresses lead out of the page, and a file's button opens the system's own window. */
const usable =
  ":is(button, summary, select, textarea, input, [role=slider], [role=application])" +
  ":not(:disabled, [aria-disabled=true], [readonly], [type=url], [type=file])";

export const controlsIn = (region) =>
  [...region.querySelectorAll(usable)].filter((control) => control.checkVisibility());

export function nameOf(control) {
  const label = control.labels?.[0];
  const words =
    control.ariaLabel ??
    label?.querySelector("span")?.textContent ??
    (label ?? control).textContent;
  return words.trim().slice(0, 40);
}

export function setValue(field, value) {
  field.focus();
  field.value = value;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/** A place on the screen within an element, or at its middle. */
export function placeIn(element, chance) {
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { left, top, width, height } = element.getBoundingClientRect();
  const share = () => (chance ? 0.15 + 0.8 * chance.uniform() : 0.5);
  return [Math.round(left + share() * width), Math.round(top + share() * height)];
}

const keyRuns = [
  ["ArrowRight", "Enter"],
  ["ArrowRight", "ArrowRight", "Enter", "Shift+ArrowUp", "Shift+ArrowLeft", "Enter"],
  ["ArrowLeft", "Delete"],
  ["+", "Shift+ArrowDown", "Escape"],
];

function gestureOn(control, chance) {
  const says = `“${nameOf(control)}”`;
  if (chance.uniform() < 0.3) {
    const keys = chance.pick(keyRuns);
    control.focus();
    return { says: `press ${keys.join(" ")} in ${says}`, keys };
  }
  const isHandle = control.role === "slider";
  const to = placeIn(control.closest(".plot") ?? control, chance);
  const from = placeIn(control, isHandle ? undefined : chance);
  if (!isHandle && chance.uniform() < 0.4) return { says: `click at ${from} in ${says}`, from };
  return { says: `drag ${says} from ${from} to ${to}`, from, to };
}

function valueFor(field, chance, names) {
  if (field.type === "range") {
    const [least, most] = [Number(field.min), Number(field.max || 100)];
    return least + (most - least) * chance.pick([0, 1, chance.uniform(), chance.uniform()]);
  }
  if (field.type === "date") return chance.pick(["2024-02-29", "1900-01-01", ""]);
  return field.type === "number" ? someNumber(chance) : someText(chance, names);
}

/** Gives what it did in words, with any keys or pointing that are left for a real device to do. */
export function work(control, chance, names) {
  const name = nameOf(control);
  if (control.matches("[role=slider], [role=application]")) return gestureOn(control, chance);
  if (control.matches("select")) {
    const option = chance.pick(
      [...control.options].filter((one) => !one.disabled && !one.selected),
    );
    if (option) setValue(control, option.value);
    return { says: `choose “${option?.text}” in “${name}”` };
  }
  if (control.matches("button, summary, [type=checkbox], [type=radio]")) {
    control.focus();
    control.click();
    return { says: `click “${name}”` };
  }
  setValue(control, valueFor(control, chance, names));
  return { says: `set “${name}” to “${control.value}”`, keys: ["Enter"] };
}
