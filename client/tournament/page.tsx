import { useState } from "preact/hooks";
import { formatDate, t } from "../shared/i18n";
import { IconButton } from "../shared/ui/basics";
import { Dialog } from "../shared/ui/dialog";
import { Frame, Loading, Unavailable } from "../shared/ui/frame";
import { Tabs } from "../shared/ui/tabs";
import type { TournamentController, TournamentProps } from "./controller";
import { OwnSeat } from "./own_seat";
import { OpenPanel, OrganisersRows } from "./panels";
import { Standings, Winners } from "./standings";
import { Stages } from "./tables";
import { Television } from "./television";
import { headlineOf, stillPlaying } from "./words";

export function TournamentPage({ page }: { page: TournamentController }) {
  const { value: night, problem } = page.night();
  if (!night) return problem ? <Unavailable page={page} reason={problem} /> : <Loading />;
  const props = { page, night };
  if (page.isTelevision) return <Television {...props} problem={problem} />;
  const tools = (
    <span class="tools">
      <IconButton icon="qr" label={t("Share the tournament")} onClick={() => page.openPanel("share")} />
      <IconButton icon="menu" label={t("Menu")} onClick={() => page.openPanel("menu")} />
    </span>
  );
  return (
    <>
      <Frame page={page} name="tournament" tools={tools} warning={problem}>
        <header>
          <p>
            <bdi>{night.name}</bdi> · {formatDate(night.date)}
          </p>
          <h1>{headlineOf(night)}</h1>
          <p role="status">{stillPlaying(night)}</p>
        </header>
        {night.stage ? <OwnSeat {...props} stage={night.stage} /> : <Winners night={night} />}
        <Lists key={night.stage} {...props} />
        {night.is_organiser && <OrganisersRows {...props} />}
      </Frame>
      <Dialog page={page}>{page.panel && <OpenPanel {...props} panel={page.panel} />}</Dialog>
    </>
  );
}

function Lists({ page, night }: TournamentProps) {
  const [tab, setTab] = useState(night.stage ? "tables" : "standings");
  return (
    <>
      <Tabs
        tabs={[
          ["tables", t("Who sits where")],
          ["standings", t("Standings")],
        ]}
        shown={tab}
        onChoose={setTab}
      />
      {tab === "tables" ? <Stages page={page} night={night} /> : <Standings page={page} night={night} />}
    </>
  );
}
