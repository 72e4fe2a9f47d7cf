import "../shared/css/cards.css";
import "../shared/felt/felt.css";
import "../shared/felt/spot.css";
import "../shared/felt/player.css";
import "../shared/css/top_bar.css";
import "../shared/css/lobby.css";
import "../shared/css/position.css";
import "./replay.css";
import { serverHost } from "../shared/server_host";
import { start } from "./start";

serverHost().then(start);
