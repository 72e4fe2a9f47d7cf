import "../shared/css/lobby.css";
import "../shared/css/scores.css";
import "../shared/css/podium.css";
import "./tournament.css";
import "./television.css";
import { serverHost } from "../shared/server_host";
import { start } from "./start";

serverHost().then(start);
