import { type Children, classes } from "./basics";
import { Portrait } from "./portrait";

interface RankedProps extends Children {
  name: string;
  face: string;
  place: number | null;
  score: string | number;
  isOwn?: boolean;
}

/** A line of an `ol.places`. The children are small lines under the name. */
export function Ranked({ name, face, place, score, isOwn, children }: RankedProps) {
  return (
    <li class={classes(place === 1 && "first", isOwn && "own")} data-player={name}>
      <span class="place">{place ?? "…"}</span>
      <Portrait face={face} />
      <span class="who">
        <bdi>{name}</bdi>
        {children}
      </span>
      <b class="score">{score}</b>
    </li>
  );
}
