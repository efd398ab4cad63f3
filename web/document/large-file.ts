// The worker that reads a large saved file, which would hold up the page for half a second.
import * as v from "valibot";
import { packed } from "../engine/packed-columns";
import { offer } from "../read/errand";
import { contentOf } from "./file-content";
import { columnsSource, storedColumnsSchema } from "./stored-columns";

/** The file's content with no rows in its columns, and the rows apart. */
async function read({ file, newestVersion }: { file: Blob; newestVersion: number }) {
  const content = await contentOf(file);
  const { data } = content;
  if (content.version > newestVersion || !v.is(storedColumnsSchema, data)) return { content };
  const source = packed(await columnsSource(data));
  data.rowCount = 0;
  for (const column of data.columns) Object.assign(column, { values: "", levels: [] });
  return { content, source };
}

export type Read = typeof read;
offer(read);
