import { createGame, findScenario, playBot, scenarioSetup, winningBot } from "coffin-canyon";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { Board } from "./Board.tsx";

const seed = new URLSearchParams(location.search).get("seed") ?? crypto.randomUUID();
const game = createGame(scenarioSetup(findScenario("skirmish")), { seed });
const seat = game.seat("posse");

function letBotPlay(): void {
  if (!game.result && game.toAct !== seat.side) playBot(game, winningBot, seed);
}

game.subscribe(() => setTimeout(letBotPlay, 200));
letBotPlay();
createRoot(document.body.appendChild(document.createElement("div"))).render(
  <StrictMode>
    <Board seat={seat} />
  </StrictMode>,
);
