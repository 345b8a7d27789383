/**
 * How the rest of this repository reaches the simulation. Unlike index.ts and ai/index.ts, it is not public.
 * It gives definitions, the world's types, questions about a world, limits, and the sizes and timings that a picture
 * must match. A rule's own figures stay inside: equipment shows its `marks`, and readouts.ts answers the rest.
 */

export { AIMERS } from "./ai/guns/aim.ts";
export { behavioursOf, LEAVE } from "./ai/mind.ts";
export { orderOf } from "./ai/orders.ts";
export { messageOf, spoken } from "./ai/radio.ts";
export { sensesOf } from "./ai/senses.ts";
export { defences } from "./ai/traits/defences.ts";
export { isTruce } from "./ai/truce.ts";
export { ALERTS } from "./arms-race/alerts.ts";
export type { Design } from "./arms-race/breeding/genes.ts";
export { bredPhraseOf, isBredTitle, titleOf } from "./arms-race/breeding/lines.ts";
export { CARD, draftShare } from "./arms-race/draft.ts";
export { nemesisKindOf, reportedDesign } from "./arms-race/nemesis.ts";
export { type Preview, previewOf } from "./arms-race/preview.ts";
export { DECKS, type Race, RaceStandingSchema } from "./arms-race/race.ts";
export { type Boards, boardsSchema } from "./blackboards/data.ts";
export {
  BUILT_IN,
  builtInKind,
  contentOf,
  copyWorld,
  hasOwnContent,
  ROUNDS,
  specsOf,
  stageOf,
} from "./built-in.ts";
export { gapBetween, reachOf, seenFrom } from "./bullets/beams.ts";
export { BULLET_RADIUS } from "./bullets/update.ts";
export { charactersOf } from "./characters.ts";
export { allyAt } from "./content/bosses/overlord/vixen.ts";
export { KINDS, type KindName, STAGES } from "./content/index.ts";
export { PAINT_SCHEMES } from "./content/paints.ts";
export { type Belief, beliefsIn, type ClaimName, predictabilityIn } from "./content/rival/claims.ts";
export { choiceIn, type Fate, fateOf } from "./content/rival/defeat.ts";
export {
  type End,
  MOST_ENDINGS,
  NOTEBOOK_NAMES,
  NOTEBOOKS,
  placesIn,
  timesNoted,
} from "./content/rival/file.ts";
export { duelNotes, type Guess } from "./content/rival/guess.ts";
export { wordsFor } from "./content/rival/talk.ts";
export { homeStageOf, showcase } from "./content/showcase.ts";
export * from "./continue.ts";
export { isInCloud, shadeRadius } from "./cover.ts";
export { createWorldWith } from "./create.ts";
export { dailyOf, dateOfSeed, seedOfDate } from "./daily/day.ts";
export { TWIST_RULES, TWISTS, type Twist } from "./daily/twists/index.ts";
export { isPersonal, LEVEL_RULES, withinBand } from "./director/levels.ts";
export { LineupSchema } from "./director/lineup.ts";
export { trustIn } from "./director/mercy.ts";
export * from "./director/settled.ts";
export { TRANSFORM_TICKS } from "./enemies/fight.ts";
export { type Attack, type EnemyKind, TINTS } from "./enemies/kind.ts";
export { earnsTrueEnding, isHeldBack, plannedBefore } from "./enemies/plan.ts";
export { bodyOf, isBoss, isGrounded } from "./enemies/roles.ts";
export type { Bonus, Speech } from "./events.ts";
export * from "./field.ts";
export {
  type Content,
  contentKind,
  kindIn,
  modeOf,
  planeOf,
  stageIn,
  stageNumbered,
} from "./game-content.ts";
export * from "./index.ts";
export { checksum } from "./math/checksum.ts";
export * from "./math/geometry.ts";
export * from "./math/lists.ts";
export * from "./math/random.ts";
export * from "./math/scalar.ts";
export { atan2, cos, DOWN, radians, sin, TURN, wrapAngle } from "./math/trig.ts";
export { COMMON_MEDALS, type MedalRule, medalsOf } from "./medals.ts";
export * from "./message.ts";
export { MODE_RULES, MODES, type Mode } from "./modes/index.ts";
export * from "./names.ts";
export * from "./outcome.ts";
export { isPlain } from "./patterns/pattern.ts";
export { BLAST_TICKS } from "./player/bomb.ts";
export * from "./player/combinations/index.ts";
export { type Loadout, MODULE_SLOTS, marksOf } from "./player/equipment.ts";
export { START } from "./player/health.ts";
export type { Mark, PlaneMark, SkyMark, UpgradeMark } from "./player/hooks.ts";
export { MODULE_RULES, MODULES, type Module } from "./player/modules/index.ts";
export { MAX_WINGMEN } from "./player/pickups.ts";
export { PLANE_RULES, PLANES, type Plane } from "./player/planes/index.ts";
export { playStyleOf } from "./player/play-style.ts";
export { MAX_POWER, powerLimit } from "./player/power.ts";
export { FIRST_LIFE_SCORE } from "./player/score.ts";
export { isGunfire } from "./player/shots.ts";
export { isStar, isSupply, magnetReach } from "./player/stars.ts";
export { UPGRADE_RULES, UPGRADES, type Upgrade } from "./player/upgrades/index.ts";
export { briefingTicks, PHASE_TICKS } from "./progress.ts";
export * from "./readouts.ts";
export {
  BLANK_FILE,
  burnRivalFile,
  FILE_FIELDS,
  isBlankFile,
  MOST_OTHER_BOARDS,
  OtherBoardsSchema,
  type RivalFile,
  RivalFileSchema,
  withoutRival,
} from "./rival-file.ts";
export { WORLD_VERSION } from "./rules-version.ts";
export * from "./run.ts";
export { FORK_GIFTS, FORK_TICKS, isForkOpen } from "./set-pieces/fork.ts";
export { RESCUE_RADIUS } from "./set-pieces/rescues.ts";
export { SIDES, type Side, type Signpost } from "./set-pieces/routes.ts";
export type { Landmark } from "./set-pieces/state.ts";
export { WAYS } from "./set-pieces/ways.ts";
export type { Stage } from "./stage.ts";
export { LAST_WORDS } from "./story/script.ts";
export { talliesOf } from "./tally.ts";
export * from "./validation.ts";
export * from "./world.ts";
