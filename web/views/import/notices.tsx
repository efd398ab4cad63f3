import { useRef } from "preact/hooks";
import type { Notice, ReadOptions } from "../../engine/reading";
import { Chip } from "../controls";

const keyOf = ({ kind, column, text }: Notice) => JSON.stringify([kind, column, text]);

/** What was done to read the file, with the questions first. */
export function Notices({
  notices,
  onChoose,
}: {
  notices: readonly Notice[];
  onChoose: (options: ReadOptions) => void;
}) {
  // The reader stops asking once it is answered. The question stays here, to be answered again.
  const answered = useRef(new Map<string, Notice>());
  const current = new Map(
    notices.map((notice, i) => [notice.choices ? keyOf(notice) : String(i), notice]),
  );
  const all = [...new Map([...answered.current, ...current]).values()];

  function choose(notice: Notice, index: number) {
    const choices = notice.choices?.map((choice, i) => ({ ...choice, chosen: i === index }));
    answered.current.set(keyOf(notice), { ...notice, choices });
    onChoose(choices?.[index]?.options ?? {});
  }

  if (all.length === 0) return null;
  return (
    <ul class="notices">
      {[...all.filter(({ choices }) => choices), ...all.filter(({ choices }) => !choices)].map(
        (notice) => (
          <li class={notice.choices ? "message caution" : "message"}>
            {notice.message}
            {notice.choices && (
              <div class="chips">
                {notice.choices.map(({ label, chosen }, i) => (
                  <Chip on={chosen} onChange={() => choose(notice, i)}>
                    {label}
                  </Chip>
                ))}
              </div>
            )}
          </li>
        ),
      )}
    </ul>
  );
}
