import type { Notice, ReadOptions } from "../../engine/reading";
import { Chip } from "../controls";

interface NoticesProps {
  notices: readonly Notice[];
  onChoose: (options: ReadOptions) => void;
}

/** What was done to read the file, with the questions first. */
export function Notices({ notices, onChoose }: NoticesProps) {
  if (notices.length === 0) return null;
  const questions = notices.filter(({ choices }) => choices);
  return (
    <ul class="notices scrolls">
      {[...questions, ...notices.filter(({ choices }) => !choices)].map(({ message, choices }) => (
        <li class={choices ? "message caution" : "message"}>
          {message}
          {choices && (
            <div class="chips">
              {choices.map(({ label, chosen, options }) => (
                <Chip on={chosen} onChange={() => onChoose(options)}>
                  {label}
                </Chip>
              ))}
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}
