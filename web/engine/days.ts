// The core counts a date in days since 1970-01-01, in no time zone.

export const millisecondsPerDay = 86_400_000;

export const dateAt = (days: number): Date => new Date(days * millisecondsPerDay);

export const daysOf = (date: Date): number => date.getTime() / millisecondsPerDay;

/** NaN unless it is an ISO date, with or without a time. `Date.parse` would take that for local. */
export function daysIn(text: string): number {
  const [, day, time = "00:00"] = /^(\d{4}-\d\d-\d\d)(?:[T ](.+?)Z?)?$/.exec(text.trim()) ?? [];
  return day ? daysOf(new Date(`${day}T${time}Z`)) : Number.NaN;
}
