// The controls for counting a round's tricks, in the round in play and in a correction.

import type { PadView } from "../shared/api/types";
import { t, tn } from "../shared/i18n";
import { sum } from "../shared/numbers";
import { classes, Help } from "../shared/ui/basics";
import type { PadProps } from "./controller";
import { barredBidFor, dealerOf, type Tally } from "./rounds";

interface StepperProps extends PadProps {
  tally: Tally;
  field: "bids" | "took";
  player: number;
}

export function Stepper({ pad, view, tally, field, player }: StepperProps) {
  const value = tally[field][player] ?? 0;
  const name = view.names[player];
  const button = (next: number, sign: string, label: string) => {
    const disabled = next < 0 || next > tally.cards;
    const step = () => {
      pad.clearFlash();
      if (!disabled) tally.enter(`${field} ${player}`, next);
    };
    return (
      <button type="button" class="tool" aria-label={label} aria-disabled={disabled} onClick={step}>
        {sign}
      </button>
    );
  };
  const [fewer, more] =
    field === "took"
      ? [t("{name} took one fewer", { name }), t("{name} took one more", { name })]
      : [t("{name} bid one fewer", { name }), t("{name} bid one more", { name })];
  return (
    <span class="stepper">
      {button(value - 1, "−", fewer)}
      <output class={classes(value !== tally.bids[player] && "off")}>{value}</output>
      {button(value + 1, "+", more)}
    </span>
  );
}

export function TricksLeft({ tally }: { tally: Tally }) {
  const left = tally.cards - sum(tally.took);
  return (
    <p class="count" role="status" data-left={left}>
      {left > 0 && tn("{n} trick left to place", "{n} tricks left to place", left)}
      {left < 0 && tn("{n} trick too many", "{n} tricks too many", -left)}
      {left === 0 && t("Every trick is placed")}
    </p>
  );
}

export function BarredBidNote({ view, at, bids }: { view: PadView; at: number; bids: Tally["bids"] }) {
  const round = view.rounds[at - 1];
  const dealer = dealerOf(round);
  if (bids[dealer] !== barredBidFor(round, dealer, bids)) return null;
  return <Help>{t("{name} made the barred bid.", { name: view.names[dealer] })}</Help>;
}
