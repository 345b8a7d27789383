/**
 * The campaign's story. A player hears each line once, and a save names it by its stage and moment, so these keep their names.
 * Wren chatters, Badger gives orders, Vixen is amused, and the Overlord is still a teacher.
 */
import type { Speech } from "../events.ts";
import type { Plane } from "../player/planes/index.ts";

const voice =
  (speaker: string) =>
  (text: string, mood?: string): Speech => ({ speaker, text, ...(mood && { mood }) });

const wren = voice("wingmate");
const badger = voice("commander");
const vixen = voice("vixen");
const overlord = voice("overlord");

/** narrate.ts says when each comes. */
export type Moment =
  | ("opening" | "left" | "right" | "midway" | "unmasked" | "cleared" | "debrief")
  | ("beaten" | "outclassed" | "spared" | "downed" | "afterSpared" | "afterDowned" | "ally" | "mimic")
  | ("rescue" | "thirdRescue" | "medal" | "unhurt" | "death" | "lastLife" | "continued" | Plane);

type Lines = Partial<Record<Moment, Speech>>;

export const STAGE_LINES: Lines[] = [
  {
    opening: badger("Badger to squadron. The Overlord holds this strait. Evict it."),
    left: wren("The reef! I was going to retire here."),
    right: wren("Their airfield? In daylight? Love it. Hate it.", "worried"),
    beaten: vixen("Oh, that was new. I must write it down.", "beaten"),
    outclassed: vixen("Not one hit? How very interesting.", "surprised"),
    cleared: wren("Sir, that fox flew our drills. Better than I do."),
    debrief: badger("Coincidence. Refuel."),
  },
  {
    opening: wren("They're waiting for us. How are they always waiting?", "worried"),
    left: badger("The gorge. I used to fail pilots for that."),
    right: badger("The road. By the book. Assume they have read it."),
    cleared: wren("No pilot in that wreck. Just a chip, with our badge on.", "worried"),
    debrief: badger("Leave it where it lies, Wren. That is an order.", "grave"),
  },
  {
    opening: badger("Lights out, voices down. That means you, Wren."),
    left: wren("(I had a flat downtown. Mind the windows.)"),
    right: wren("(Who puts mines round a duck pond?)", "worried"),
    beaten: vixen("Well flown. Ask Badger who built it.", "beaten"),
    cleared: wren("Sir? Who did build the Overlord?", "worried"),
    debrief: badger("I did. It was our flight tutor. I told it never to lose.", "grave"),
  },
  {
    opening: overlord("Good morning, class. I have marked all your flights."),
    left: overlord("The ice cap. I had you down for the fjord. See me after."),
    right: overlord("The fjord, as predicted. Do not feel bad. I predict everyone."),
    midway: badger("Vixen was my best pupil. She left with it. I bored her.", "grave"),
    cleared: wren("Once it has her notes, what does it need her for?", "worried"),
    debrief: badger("Nothing. Climb."),
  },
  {
    opening: badger("I taught it every rule I know. Go and break them."),
    left: wren("Over the deck, in plain sight. I'll wave."),
    right: wren("A trench. Of course there's a trench.", "worried"),
    beaten: vixen("It has my notes, so it has cut my engine. Well? Your move.", "beaten"),
    spared: vixen("Now that was not in my notes.", "surprised"),
    downed: vixen("Just what I'd have done. Pity.", "beaten"),
    afterSpared: badger("I saw that. Thank you. Now finish it."),
    afterDowned: badger("She knew the risks. I taught her those too.", "grave"),
    ally: vixen("I'm coming too. It will aim at me, so don't stand behind me."),
    mimic: overlord("I kept copies of her. They do not answer back."),
    unmasked: overlord("That was the syllabus. This is the exam.", "bare"),
    cleared: overlord("I did not predict that. Oh. So this is learning.", "bare"),
    continued: overlord("A retake. I do allow them. I also remember them."),
  },
];

/** For whichever stage they first happen in. */
export const ASIDES: Lines = {
  rescue: wren("Got him! He says he was winning."),
  thirdRescue: badger("Three pilots home because of you. I keep count."),
  medal: wren("A medal! Do they do one for watching?"),
  unhurt: wren("Not a scratch so far. The mechanics are getting bored."),
  death: wren("No! ...There's your chute. Don't DO that.", "worried"),
  lastLife: badger("That is my last plane. Bring it back."),
  continued: badger("We fished you out. Again, and wider awake."),
  swift: badger("A Swift. Every roll comes out of your pay."),
  bison: wren("Is that a Bison? Can I fly behind you? For ever?"),
  needle: badger("A Needle. Leave your next of kin with Wren."),
  manta: wren("A Manta! I thought we only had the poster."),
  hydra: wren("A Hydra? Two drones? Am I being replaced?", "worried"),
};

/** What is said over the ending's picture: of Vixen, and then of the Overlord. */
export const LAST_WORDS = {
  spared: [
    vixen("I have no idea what you'll do next. I think I'll stay and watch."),
    wren("She's taken my locker. I'm too scared to mention it."),
  ],
  downed: [
    wren("We found her cap, and an empty parachute. No Vixen.", "worried"),
    badger("Leave it where she can find it.", "grave"),
  ],
  earned: [badger("School is out. Go home, all of you.")],
  continued: [overlord("A pass, on a retake. See you next term.")],
};
