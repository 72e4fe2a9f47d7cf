import type { Reaction } from "../shared/api/types";
import { t } from "../shared/i18n";

export const REACTIONS: Record<Reaction, { emoji: string; words: string }> = {
  bravo: { emoji: "👏", words: t("Well played!") },
  laugh: { emoji: "😂", words: t("Ha!") },
  ouch: { emoji: "😬", words: t("Ouch!") },
  think: { emoji: "🤔", words: t("Hmm…") },
  thanks: { emoji: "🙏", words: t("Thanks!") },
};
