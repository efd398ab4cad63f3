import { useEffect, useState } from "preact/hooks";
import { titleOf } from "../../document/document";
import { savedFileName } from "../../document/saved-file";
import { formatCount } from "../../text/numbers";
import { CopyButton, copyText, Modal, onDemand } from "../controls";
import { SaveButton } from "../export/save-button";
import { AssigningFields, usePresenting } from "../presenting/assigning";
import { PresentButton } from "../presenting/present-button";
import { useStore } from "../store";
import { documentFile } from "./document-file";
import { isLocal } from "./published";
import { PublishedAddress, usePublishedAddress } from "./published-address";
import { safeInChat, useSharedLink } from "./use-shared-link";

const QrCode = onDemand(async () => (await import("./qr-code")).QrCode);

const safeInMail = 2000;
/** A field takes half a second to lay out a million characters, and must never hold only some. */
const longestShown = 100_000;

function lengthAdvice(length: number): string {
  if (length <= safeInMail) return "";
  return length <= safeInChat
    ? " Some mail programs cut links this long."
    : " Mail and chat programs may cut a link this long; a course page or a document will not.";
}

export function ShareDialog({ onClose }: { onClose: () => void }) {
  const store = useStore();
  const document = store.document.value;
  const [presenting, present] = usePresenting();
  const { link, last, problem, choices } = useSharedLink(document);
  const address = usePublishedAddress();
  const [copied, setCopied] = useState(false);
  const [showsCode, setShowsCode] = useState(false);
  useEffect(() => void (link && copyText(link.url).then(setCopied)), [link]);

  if (showsCode && link) {
    return (
      <Modal key="code" title={presenting.title || "Scan to open"} wide onClose={onClose}>
        <QrCode url={link.url} />
        {isLocal(address) && <p class="message caution">Others cannot open this local address.</p>}
        <div class="dialog-bottom">
          <button type="button" onClick={() => setShowsCode(false)}>
            Back to Share
          </button>
        </div>
      </Modal>
    );
  }
  return (
    <Modal key="link" title="Share" onClose={onClose}>
      <p role="status" class={problem ? "message problem" : undefined}>
        {last && copied && <b>Link copied. </b>}
        {problem ?? last?.contents ?? "Making the link…"}
      </p>
      {choices}
      {last && (
        <>
          <fieldset class="share-field" disabled={!link}>
            <label class="stacked">
              Link
              <input
                type="text"
                readOnly
                value={link && link.url.length <= longestShown ? link.url : ""}
                placeholder={link && "Too long to show. Use Copy link."}
                onFocus={({ currentTarget }) => currentTarget.select()}
              />
            </label>
            <CopyButton text={() => link?.url ?? ""}>Copy link</CopyButton>
          </fieldset>
          <p class="hint">
            {formatCount(last.url.length)} characters, and no server sees what it holds.
            {lengthAdvice(last.url.length)}
          </p>
        </>
      )}
      <PublishedAddress />
      <div class="buttons">
        <button type="button" onClick={() => (store.dialog.value = { kind: "embed" })}>
          Embed…
        </button>
        <button type="button" disabled={!last} onClick={() => setShowsCode(true)}>
          QR code
        </button>
        <SaveButton name={savedFileName(titleOf(document))} make={() => documentFile(document)}>
          Save as a file
        </SaveButton>
        <PresentButton>Present…</PresentButton>
      </div>
      {store.allows("display") && (
        <details class="share-assigning">
          <summary>Add a question, or hide the answers</summary>
          <AssigningFields presenting={presenting} onChange={present} />
        </details>
      )}
    </Modal>
  );
}
