import { useRef } from "preact/hooks";
import type { Challenge, Standing } from "../shared/api/types";
import { formatDate, formatPoints, t } from "../shared/i18n";
import { sum } from "../shared/numbers";
import { Section } from "../shared/ui/basics";
import { CopyOrShare } from "../shared/ui/share";
import type { ChallengeProps } from "./controller";

/** It says only which bids were made, since a deal's points would give its bid away. */
export function resultText({ day, expert }: Challenge, own: Standing, url = "") {
  const points = formatPoints(own.points);
  const lines = [
    `Elevator · ${day ? formatDate(day) : t("A challenge")}`,
    own.deals?.map(({ bid, took }) => (bid === took ? "🟩" : "⬛")).join(""),
    expert
      ? t("{points} pts (the expert: {expert})", {
          points,
          expert: formatPoints(sum(expert.map((each) => each.points))),
        })
      : t("{points} pts", { points }),
    url,
  ];
  return lines.filter(Boolean).join("\n");
}

export function SharedResult({ page, challenge, own }: ChallengeProps & { own: Standing }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const text = resultText(challenge, own, page.links(challenge).value?.invitation.url);
  return (
    <Section title={t("Tell your friends")}>
      <textarea ref={field} readOnly rows={5} value={text} aria-label={t("Your result")} />
      <div class="buttons">
        <CopyOrShare key={text} field={field} shared={{ text }} look="primary" />
      </div>
    </Section>
  );
}
