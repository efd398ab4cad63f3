import type { Sentence } from "../text/sentences";

export function Words({ sentence }: { sentence: Sentence }) {
  return (
    <>
      {sentence.map((phrase) =>
        typeof phrase === "string" ? (
          phrase
        ) : "name" in phrase ? (
          <var>{phrase.name}</var>
        ) : (
          <strong>{phrase.figure}</strong>
        ),
      )}
    </>
  );
}
