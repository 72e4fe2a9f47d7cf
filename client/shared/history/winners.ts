import { listOf, t } from "../i18n";

export function winnersSentence(names: string[]) {
  return names.length > 1
    ? t("{names} share the win", { names: listOf(names) })
    : t("{name} wins", { name: names[0] });
}
