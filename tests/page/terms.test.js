import { expect, test } from "vitest";
import { readableTerm } from "../../web/text/terms.ts";

const columns = [
  ...["dose", "dose type", "g", "group", "start"].map((name) => ({ name, isCategory: true })),
  ...["group2", "x"].map((name) => ({ name, isCategory: false })),
];

test.each([
  ["(Intercept)", "(Intercept)"],
  ["groupOld Town", "group Old Town"],
  ["group2", "group2"],
  ["x:gb", "x:g b"],
  ["`dose type`high:`a:b (kg)`", "dose type high:a:b (kg)"],
  ["log(`Floor area`)", "log(Floor area)"],
  ["factor(x)6", "factor(x) 6"],
  ["I((x - 1)^2)", "I((x - 1)^2)"],
  ["dose(0,10]", "dose (0,10]"],
  ["dose(low)", "dose (low)"],
  ["start12:30", "start 12:30"],
  ["`a\\`b`", "a`b"],
])("%s is written %s", (term, text) => expect(readableTerm(term, columns)).toBe(text));
