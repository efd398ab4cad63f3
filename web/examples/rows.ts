import { Refusal } from "../engine/refusal";

const files = import.meta.glob<string>("./data/*.csv", { query: "?raw", import: "default" });

/** An example's data, which is fetched when it is first wanted. */
export const csvOf = async (id: string): Promise<string> =>
  (await files[`./data/${id}.csv`]?.().catch(() => {
    throw new Refusal(
      "load",
      "This example could not be fetched. Check the connection, and reload.",
    );
  })) ?? "";
