import "../shared/css/lobby.css";
import "./new_tournament.css";
import { serverHost } from "../shared/server_host";
import { start } from "./start";

serverHost().then(start);
