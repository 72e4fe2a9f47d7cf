import { t } from "./i18n";

export const BOT_LEVELS: Record<string, string> = {
  beginner: t("Beginner"),
  regular: t("Regular"),
  strong: t("Strong"),
  expert: t("Expert"),
  random: t("Random"),
};
