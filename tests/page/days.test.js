import { afterEach, expect, test, vi } from "vitest";
import { daysIn } from "../../web/engine/days";
import { levelIn } from "../../web/export/code/python-formula";

afterEach(() => vi.unstubAllEnvs());

test("a time of day is the same number of days in every time zone", () => {
  vi.stubEnv("TZ", "America/New_York");
  const texts = ["1970-01-03 06:00", "1970-01-03T06:00:00", "1970-01-03T06:00:00Z"];
  expect(texts.map(daysIn)).toEqual([2.25, 2.25, 2.25]);
  expect(levelIn({ type: "date" }, texts[0])).toBe("2.25");
});

test("a day starts at midnight, and other text is no date", () => {
  expect(["1970-01-03", "3 January", ""].map(daysIn)).toEqual([2, Number.NaN, Number.NaN]);
});
