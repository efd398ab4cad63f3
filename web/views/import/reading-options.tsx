import type { ReadOptions, ReadSettings } from "../../engine/reading";
import { Choose } from "../controls";

interface ReadingOptionsProps {
  options: ReadOptions;
  /** How it was read, if it was. */
  settings?: ReadSettings | null;
  hasFile: boolean;
  open: boolean;
  onChange: (changes: ReadOptions) => void;
}

const automatic = ["auto", "Automatic"] as const;
const separators = [
  automatic,
  [",", "Comma"],
  [";", "Semicolon"],
  ["\t", "Tab"],
  [" ", "Spaces"],
  ["|", "Bar"],
  ["", "None: one column"],
] as const;
const decimals = [automatic, [".", "Point: 1.5"], [",", "Comma: 1,5"]] as const;
const encodings = [
  automatic,
  ["utf-8", "UTF-8"],
  ["utf-16le", "UTF-16"],
  ["windows-1252", "Western (Windows)"],
  ["macintosh", "Western (Mac)"],
  ["windows-1250", "Central European"],
  ["windows-1251", "Cyrillic"],
  ["windows-1253", "Greek"],
  ["windows-1254", "Turkish"],
  ["windows-1255", "Hebrew"],
  ["windows-1256", "Arabic"],
  ["windows-1257", "Baltic"],
  ["windows-1258", "Vietnamese"],
  ["windows-874", "Thai"],
  ["shift_jis", "Japanese"],
  ["euc-kr", "Korean"],
  ["gb18030", "Chinese (simplified)"],
  ["big5", "Chinese (traditional)"],
] as const;
const headerLines = Array.from({ length: 50 }, (_, i) => [i + 1, `Line ${i + 1}`] as const);

const given = <Value,>(value: Value | "auto") => (value === "auto" ? undefined : value);

/** Overrides for whatever the reader settled by itself. */
export function ReadingOptions({
  options,
  settings,
  hasFile,
  open,
  onChange,
}: ReadingOptionsProps) {
  const sheets = settings?.sheets ?? [];
  const transposed = options.transpose ?? settings?.transpose ?? false;
  return (
    <details class="reading-options" open={open || sheets.length > 1 || undefined}>
      <summary>Reading options</summary>
      <div>
        {sheets.length > 1 && (
          <Choose
            label="Sheet"
            value={settings?.sheet ?? ""}
            choices={sheets.map((sheet) => [sheet, sheet])}
            onChange={(sheet) => onChange({ sheet, header: undefined, kinds: undefined })}
          />
        )}
        <Choose<number | "none" | "auto">
          label="Names are in"
          value={options.header ?? settings?.header ?? "auto"}
          choices={[automatic, ["none", "No line"], ...headerLines]}
          onChange={(header) => onChange({ header: given(header), kinds: undefined })}
        />
        {sheets.length === 0 && (
          <>
            <Choose<string>
              label="Separator"
              value={options.separator ?? settings?.separator ?? "auto"}
              choices={separators}
              onChange={(separator) => onChange({ separator: given(separator), kinds: undefined })}
            />
            <Choose
              label="Decimal mark"
              value={options.decimal ?? settings?.decimal ?? "auto"}
              choices={decimals}
              onChange={(decimal) => onChange({ decimal: given(decimal) })}
            />
            {hasFile && (
              <Choose<string>
                label="Encoding"
                value={options.encoding ?? settings?.encoding ?? "auto"}
                choices={encodings}
                onChange={(encoding) => onChange({ encoding: given(encoding), kinds: undefined })}
              />
            )}
          </>
        )}
        <label class="check">
          <input
            type="checkbox"
            checked={transposed}
            onChange={() => onChange({ transpose: !transposed, kinds: undefined })}
          />
          Swap rows and columns
        </label>
      </div>
    </details>
  );
}
