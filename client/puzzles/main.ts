import "../shared/css/cards.css";
import "../shared/felt/felt.css";
import "../shared/felt/spot.css";
import "../shared/felt/player.css";
import "../table/game/own_row.css";
import "../shared/css/top_bar.css";
import "../table/game/hand.css";
import "../table/game/game.css";
import "../shared/css/scores.css";
import "../table/game/hint.css";
import "../table/game/wide.css";
import "../table/retry.css";
import "../shared/css/position.css";
import "./puzzles.css";
import { serverHost } from "../shared/server_host";
import { start } from "./start";

serverHost().then(start);
