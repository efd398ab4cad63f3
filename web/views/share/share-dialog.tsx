import { useEffect, useState } from "preact/hooks";
import { formatCount } from "../../text/numbers";
import { CopyButton, copyText, Modal } from "../controls";
import { asRefusal, useStore } from "../store";
import { iframeSnippet, sharedLink } from "./shared-link";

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

export function ShareDialog({ onClose }: { onClose: () => void }) {
  const store = useStore();
  const [link, setLink] = useState<{ url: string; holds: string; copied: boolean }>();
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    const controller = new AbortController();
    sharedLink(store.document.peek(), store.host.address, controller.signal).then(
      async (made) => setLink({ ...made, copied: await copyText(made.url) }),
      (error) => setProblem(asRefusal(error).message),
    );
    return () => controller.abort();
  }, [store]);

  return (
    <Modal title="Share" onClose={onClose}>
      <p role="status" class={problem ? "message problem" : undefined}>
        {problem ??
          (link ? (
            <>
              {link.copied && <b>Link copied. </b>}It holds {link.holds}.
            </>
          ) : (
            "Making the link…"
          ))}
      </p>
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
