import { useEffect, useState } from "preact/hooks";
import { counted, formatCount, listed } from "../../text/numbers";
import { CopyButton, copyText, Modal } from "../controls";
import { asRefusal, useStore } from "../store";
import { iframeSnippet, type SharedLink, sharedLink } from "./shared-link";

const safeInMail = 2000;
const safeInChat = 4000;

const isLocal = (address: string) => /^(file:|https?:\/\/(localhost|127\.|\[::1\]))/.test(address);

function lengthAdvice(length: number): string {
  if (length <= safeInMail) return "";
  return length <= safeInChat
    ? " Some mail programs cut links this long."
    : " Mail and chat programs may cut a link this long; a course page or a document will not.";
}

function Field({ label, value, action }: { label: string; value: string; action: string }) {
  return (
    <div class="share-field">
      <label class="stacked">
        {label}
        <input
          type="text"
          readOnly
          value={value}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <CopyButton text={() => value}>{action}</CopyButton>
    </div>
  );
}

function contentsOf({ data }: SharedLink): string {
  if (!data) return "It holds the example’s name, the model and the view.";
  return `It holds ${counted(data.rows, "row")} of ${listed(data.columns)}, with the model and the view. Anyone who has it can read that data.`;
}

export function ShareDialog({ onClose }: { onClose: () => void }) {
  const store = useStore();
  // The other views show every column, so their links start with them all.
  const [whole, setWhole] = useState(store.document.peek().view !== "fit");
  const [link, setLink] = useState<SharedLink & { copied: boolean }>();
  const [problem, setProblem] = useState<string>();
  const [spare, setSpare] = useState<string[]>([]);
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    setLink(undefined);
    setProblem(undefined);
    sharedLink(store.document.peek(), { address: store.host.address, whole, signal }).then(
      async (made) => {
        if (signal.aborted) return;
        setSpare(made.data?.spare ?? []);
        setLink({ ...made, copied: await copyText(made.url) });
      },
      (error) => signal.aborted || setProblem(asRefusal(error).message),
    );
    return () => controller.abort();
  }, [store, whole]);

  return (
    <Modal title="Share" onClose={onClose}>
      <p role="status" class={problem ? "message problem" : undefined}>
        {link?.copied && <b>Link copied. </b>}
        {problem ?? (link ? contentsOf(link) : "Making the link…")}
      </p>
      {(spare.length > 0 || (problem && whole)) && (
        <label class="check">
          <input type="checkbox" checked={whole} onChange={() => setWhole(!whole)} />
          Include the columns that the model does not use
          {spare.length > 0 && ` (${listed(spare, 4)})`}
        </label>
      )}
      {link && (
        <>
          <Field label="Link" value={link.url} action="Copy link" />
          <p class="hint">
            {formatCount(link.url.length)} characters, and no server sees what it holds.
            {lengthAdvice(link.url.length)}
          </p>
          <Field
            label="To embed it in a course page"
            value={iframeSnippet(link.url)}
            action="Copy HTML"
          />
          {isLocal(link.url) && (
            <p class="message caution">
              This copy of the page runs on your computer, so the link opens only there. Share from
              a published copy for others to open it.
            </p>
          )}
        </>
      )}
    </Modal>
  );
}
