import { cardName } from "../cards";
import { listOf, t } from "../i18n";
import { classes } from "./basics";
import { Card } from "./card";

/** A hand face up. Null keeps the place of a card that has gone, and `better` is the coach's choice. */
export function OpenHand({ cards, better }: { cards: (string | null)[]; better: string }) {
  const held = cards.filter((card) => card !== null);
  return (
    <span class="held" role="img" aria-label={held.length > 0 ? listOf(held.map(cardName)) : t("No cards")}>
      {cards.map((card) => (
        <span class={classes(card && better.startsWith(card) && "better")}>
          {card && <Card card={card} />}
        </span>
      ))}
    </span>
  );
}
