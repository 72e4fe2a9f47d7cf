import { formatPoints, t, tn } from "../i18n";
import { classes } from "./basics";

interface Finisher {
  name: string;
  place: number;
  total: number;
  made: number;
  rounds: number;
  hints?: number;
}

export function Standings({ players }: { players: Finisher[] }) {
  const ranked = [...players].sort((a, b) => a.place - b.place);
  return (
    <ol class="panel places" data-result="">
      {ranked.map(({ name, place, total, made, rounds, hints }) => (
        <li key={name} class={classes(place === 1 && "first")} data-place={place}>
          <span class="place">{place}</span>
          <span class="who">
            <bdi>{name}</bdi>
            <small>
              {t("Bids made: {made}/{rounds}", { made, rounds })}
              {!!hints && ` · ${tn("{n} hint", "{n} hints", hints)}`}
            </small>
          </span>
          <b class="score">{formatPoints(total)}</b>
        </li>
      ))}
    </ol>
  );
}
