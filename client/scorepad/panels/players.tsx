// Changing who plays, who deals, and what they are called.

import { t } from "../../shared/i18n";
import { ButtonRow, Help } from "../../shared/ui/basics";
import { Panel } from "../../shared/ui/dialog";
import { Field, Form, Select, TextForm } from "../../shared/ui/forms";
import type { PadProps } from "../controller";
import { dealerOf, firstUndealt, firstUnscored } from "../rounds";

/** A form's `player` field, with the first of the players chosen. */
export function PlayerField({
  label,
  players,
  names,
}: {
  label: string;
  players: number[];
  names: string[];
}) {
  return (
    <Field label={label}>
      <select name="player">
        {players.map((player) => (
          <option key={player} value={player}>
            {names[player]}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function LatecomerPanel({ pad, view }: PadProps) {
  const round = firstUndealt(view);
  const submit = ({ name, player }: Record<string, string>) =>
    pad.submit({ type: "seat", round, name, after: Number(player) });
  return (
    <Panel page={pad} title={t("Seat a latecomer")}>
      <Form class="fields" action={t("Seat them")} onSubmit={submit}>
        <Field label={t("Their name")}>
          <input name="name" required dir="auto" autocomplete="off" />
        </Field>
        <PlayerField label={t("On the left of")} players={[...view.seating].reverse()} names={view.names} />
        <Help>
          {round > view.rounds.length
            ? t("The last round has begun, so they join the next game.")
            : t("They join in round {round}, with no points. To start them higher, add a bonus.", { round })}
        </Help>
      </Form>
    </Panel>
  );
}

export function PlayersPanel({ pad, view }: PadProps) {
  const at = firstUnscored(view);
  const round = view.rounds[at - 1];
  return (
    <Panel page={pad} title={t("Players, dealer and sitting out")}>
      {round && (
        <Select
          label={t("This round’s dealer")}
          options={Object.fromEntries(round.order.map((player) => [player, view.names[player]]))}
          value={String(dealerOf(round))}
          onChange={(player) => pad.submit({ type: "dealer", round: at, player: Number(player) })}
        />
      )}
      <div class="rows">
        {view.seating.map((player) => (
          <ButtonRow key={player} onClick={() => pad.openPanel({ player })}>
            {view.names[player]}
          </ButtonRow>
        ))}
      </div>
    </Panel>
  );
}

export function PlayerPanel({ pad, view, player }: PadProps & { player: number }) {
  const name = view.names[player] ?? "";
  const nextRounds = [firstUnscored(view), firstUnscored(view) + 1].filter(
    (round) => round <= view.rounds.length,
  );
  const leavesAt = firstUndealt(view);
  const plays = (round: number) => Boolean(view.rounds[round - 1]?.order.includes(player));
  const sitOut = (round: number, forGood: boolean) =>
    pad.submit({ type: "sit_out", round, player, out: plays(round), for_good: forGood });
  return (
    <Panel page={pad} title={name}>
      <div class="rows">
        {nextRounds.map((round) => (
          <ButtonRow key={round} onClick={() => sitOut(round, false)}>
            {plays(round)
              ? t("Sits out round {round}", { round })
              : t("Plays again from round {round}", { round })}
          </ButtonRow>
        ))}
        {plays(leavesAt) && (
          <ButtonRow onClick={() => sitOut(leavesAt, true)}>
            {t("Leaves before round {round}", { round: leavesAt })}
          </ButtonRow>
        )}
      </div>
      <TextForm
        label={t("Their name")}
        action={t("Rename")}
        defaultValue={name}
        onSubmit={(typed) => pad.submit({ type: "rename", player, name: typed, was: name })}
      />
      <Form
        class="fields"
        action={t("Swap the names")}
        onSubmit={(chosen) =>
          pad.submit({ type: "swap_names", player, other: Number(chosen.player), was: name })
        }
      >
        <PlayerField
          label={t("Mixed up with")}
          players={view.seating.filter((other) => other !== player)}
          names={view.names}
        />
        <Help>
          {t("For two players who were written in each other’s columns. The numbers stay where they are.")}
        </Help>
      </Form>
    </Panel>
  );
}
