import "../shared/css/scores.css";
import "./progress.css";
import { serverHost } from "../shared/server_host";
import { start } from "./start";

serverHost().then(start);
