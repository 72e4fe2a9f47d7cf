import { LANGUAGE, t } from "../../shared/i18n";
import { LOOK_CHANGED, switchLanguage } from "../../shared/preferences";
import type { Stored } from "../../shared/storage";
import { Help } from "../../shared/ui/basics";
import { Panel } from "../../shared/ui/dialog";
import { Select, Toggle } from "../../shared/ui/forms";
import { LargePrintToggle } from "../../shared/ui/large_print";
import { HAS_SERVER } from "../../shared/venue";
import type { TableProps } from "../controller";
import { CAN_VIBRATE, vibrates } from "../cues";

const THEMES: Record<string, string> = { auto: t("Automatic"), light: t("Light"), dark: t("Dark") };
const SPEEDS = { slow: t("Slow"), normal: t("Normal"), fast: t("Fast") };
const HAND_ORDERS = {
  falling: t("High to low"),
  rising: t("Low to high"),
  fallingToTrump: t("High to low, trump last"),
  risingToTrump: t("Low to high, trump last"),
};
const TIMERS = [15, 30, 60, 120];

export function SettingsPanel({ table, view }: TableProps) {
  const setting = <K extends keyof Stored>(key: K) => ({
    value: table.storage.get(key),
    onChange(value: Stored[K]) {
      table.saveSetting(key, value);
      dispatchEvent(new Event(LOOK_CHANGED));
    },
  });
  return (
    <Panel page={table} title={t("Settings")}>
      <h3>{t("Your own settings")}</h3>
      <LargePrintToggle page={table} />
      <Toggle
        label={t("Sounds")}
        value={table.storage.get("sound")}
        onChange={(sound) => {
          table.saveSetting("vibration", vibrates(table.storage));
          table.saveSetting("sound", sound);
        }}
      />
      {CAN_VIBRATE && (
        <Toggle label={t("Vibrate on your move")} {...setting("vibration")} value={vibrates(table.storage)} />
      )}
      <Toggle label={t("A forced card plays itself")} {...setting("forcedCards")} />
      <Toggle label={t("Play a card with one tap")} {...setting("oneTap")} />
      <Toggle label={t("Four-colour suits")} {...setting("fourColours")} />
      <Select label={t("Your hand")} options={HAND_ORDERS} {...setting("handOrder")} />
      <Select label={t("Look")} options={THEMES} {...setting("theme")} />
      <Select label={t("Language")} options={table.languages} value={LANGUAGE} onChange={switchLanguage} />
      {table.seats.may("set_tempo") && (
        <>
          <h3>{t("For the whole table")}</h3>
          <TableSettings table={table} view={view} />
        </>
      )}
    </Panel>
  );
}

/** The host's controls for the whole table. Somebody who plays alone gets only those that apply, or are on. */
export function TableSettings({ table, view }: TableProps) {
  const { speed, timer, hints, waits, chat } = view;
  const hasPeople = !(view.alone && view.game);
  return (
    <>
      <Select
        label={t("Bot speed")}
        options={SPEEDS}
        value={speed}
        onChange={(speed) => table.send({ type: "set_tempo", speed, timer })}
      />
      {HAS_SERVER && (hasPeople || waits) && (
        <Toggle
          label={t("Wait for people, over days")}
          value={waits}
          onChange={(waits) => table.send({ type: "set_waiting", waits })}
        />
      )}
      {waits && (
        <Help>
          {t(
            "There is no timer, and nobody stands in for you. Keep a copy of your personal link, from the home page, in case you lose this device.",
          )}
        </Help>
      )}
      {!waits && (hasPeople || timer !== null) && <TurnTimer table={table} view={view} />}
      {HAS_SERVER && view.kind !== "guided" && table.seats.may("set_hints") && (
        <Toggle
          label={t("Allow hints")}
          value={hints}
          onChange={(allowed) => table.send({ type: "set_hints", allowed })}
        />
      )}
      {HAS_SERVER && hasPeople && (
        <Toggle
          label={t("Allow chat")}
          value={chat}
          onChange={(allowed) => table.send({ type: "set_chat", allowed })}
        />
      )}
    </>
  );
}

function TurnTimer({ table, view: { speed, timer } }: TableProps) {
  const timers: Record<string, string> = { 0: t("Off") };
  // A program can set any timer, and the list must then show it.
  for (const seconds of timer ? [...TIMERS, timer] : TIMERS)
    timers[seconds] = t("{seconds} seconds", { seconds });
  return (
    <Select
      label={t("Turn timer")}
      options={timers}
      value={String(timer ?? 0)}
      onChange={(seconds) => table.send({ type: "set_tempo", speed, timer: Number(seconds) || null })}
    />
  );
}
