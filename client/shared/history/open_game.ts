import type { OpenGame } from "../api/types";

export function pathOf({ kind, code }: Pick<OpenGame, "kind" | "code">) {
  return `/${kind === "table" ? "t" : "p"}/${code}`;
}
