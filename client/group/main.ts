import "../shared/css/lobby.css";
import "../shared/css/scores.css";
import "./group.css";
import { serverHost } from "../shared/server_host";
import { start } from "./start";

serverHost().then(start);
