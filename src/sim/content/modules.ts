import type { Module } from "../ai/index.ts";

/** Every module trades one thing for another. What a number cannot say is a rule in player/. */
interface Trade {
  title: string;
  summary: string;
  /** Added to the plane's health and bombs for each life. */
  hp?: number;
  bombs?: number;
  /** Multiplies the damage of its shots. */
  firepower?: number;
}

export const MODULE_RULES: Record<Module, Trade> = {
  magnet: { title: "Magnet", summary: "Pulls loot from afar. One bomb fewer.", bombs: -1 },
  tailgun: { title: "Tail gun", summary: "Fires behind and aside. Less ahead.", firepower: 0.85 },
  armour: { title: "Armour", summary: "One more heart. Weaker guns.", hp: 1, firepower: 0.7 },
  overdrive: { title: "Overdrive", summary: "Stronger guns. One heart fewer.", hp: -1, firepower: 1.3 },
  shotgun: { title: "Shotgun", summary: "Strong up close. Weak from afar.", firepower: 1.6 },
  failsafe: { title: "Failsafe", summary: "Bombs by itself to save you. Spends them all.", bombs: -1 },
  tripod: { title: "Tripod", summary: "Strong guns when still. Weak on the move." },
  escort: { title: "Escort", summary: "Wingmen that stop bullets. Weaker guns.", firepower: 0.8 },
  salvage: { title: "Salvage", summary: "Close kills mend you. One bomb fewer.", bombs: -1 },
  capacitor: {
    title: "Capacitor",
    summary: "A shield that grows back. Costs a heart and a bomb.",
    hp: -1,
    bombs: -1,
  },
};
