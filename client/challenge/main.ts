import "../shared/css/cards.css";
import "../shared/felt/felt.css";
import "../shared/css/top_bar.css";
import "../shared/css/lobby.css";
import "../shared/css/scores.css";
import "../shared/css/position.css";
import "./challenge.css";
import { serverHost } from "../shared/server_host";
import { start } from "./start";

serverHost().then(start);
