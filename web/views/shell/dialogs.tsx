import { onDemand } from "../controls";
import { ExportDialog } from "../export/export-dialog";
import { ImportDialog } from "../import/import-dialog";
import { OpenDialog } from "../import/open-dialog";
import { PresentDialog } from "../presenting/present-dialog";
import { ShareDialog } from "../share/share-dialog";
import { useStore } from "../store";

const EmbedDialog = onDemand(async () => (await import("../embed/embed-dialog")).EmbedDialog);

const PlotDialog = onDemand(async () => (await import("../access/plot-dialog")).PlotDialog);

export function Dialogs() {
  const store = useStore();
  const dialog = store.dialog.value;
  const close = () => {
    store.dialog.value = null;
  };
  switch (dialog?.kind) {
    case "open":
      return <OpenDialog onClose={close} />;
    case "present":
      return <PresentDialog onClose={close} />;
    case "share":
      return <ShareDialog onClose={close} />;
    case "embed":
      return <EmbedDialog onClose={close} />;
    case "export":
      return <ExportDialog onClose={close} />;
    case "plot":
      return <PlotDialog figure={dialog.figure} onClose={close} />;
    case "import":
      return <ImportDialog key={dialog} origin={dialog.origin} onClose={close} />;
    default:
      return null;
  }
}
