import { Refusal } from "./refusal.js";

const mostBytes = 400e6;

/** `subject` starts the message, which goes on "past the limit". */
export function checkFileSize(bytes: number, subject = "The file is"): void {
  if (bytes <= mostBytes) return;
  throw new Refusal(
    "limit",
    `${subject} past the limit of ${mostBytes / 1e6} MB. Use a sample of the rows, or fewer columns.`,
  );
}
