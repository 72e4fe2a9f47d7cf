import { formatPoints, t } from "../i18n";
import { Icon } from "./basics";
import { useCounted } from "./counting";
import { Portrait } from "./portrait";

const STEPS = [2, 1, 3];

interface Finisher {
  name: string;
  face: string;
  place: number;
  /** Left out where the points did not decide the place. */
  total?: number;
}

/** The standings say the same in words, so screen readers skip it. Equal places share a step. */
export function Podium({ finishers }: { finishers: Finisher[] }) {
  const steps = STEPS.map((place) => finishers.filter((each) => each.place === place));
  return (
    <div class="podium dark" aria-hidden="true">
      {steps
        .filter((step) => step.length > 0)
        .map((step) => (
          <div class={`step place-${step[0].place}`} style={{ "--sharing": step.length }}>
            {step[0].place === 1 && <Icon name="star" />}
            <div class="on-step">
              {step.map(({ name, face }) => (
                <span>
                  <Portrait face={face} />
                  <bdi>{name}</bdi>
                </span>
              ))}
            </div>
            <Block {...step[0]} />
          </div>
        ))}
    </div>
  );
}

function Block({ place, total }: Finisher) {
  const counted = useCounted(total ?? 0, 0);
  return (
    <div class="block">
      <b>{place}</b>
      {total !== undefined && t("{points} pts", { points: formatPoints(counted) })}
    </div>
  );
}
