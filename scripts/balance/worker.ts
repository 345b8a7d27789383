import { measureDuels } from "./duels.ts";
import { measure, PROOF_SEEDS } from "./measure.ts";

process.on("message", ({ seed, parts }: { seed: number; parts: string[] }) =>
  process.send?.({
    campaign: parts.includes("campaign") && measure(seed),
    rival: parts.includes("rival") && measureDuels(seed, seed <= PROOF_SEEDS),
  }),
);
