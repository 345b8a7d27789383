import { type Behaviour, behaviour, showTell, type Tell } from "../../../ai/index.ts";

export const showing = (tell: Tell): Behaviour =>
  behaviour({
    name: "showing",
    about: "Shows its tell for as long as its state lasts.",
    update: (self, world) => showTell(self, world, tell, 0.02),
  })();
