/** What the lab, the test kit and the command need besides internal.ts: to look inside minds, and to read waves. */

export type { DebugInfo, MindNode } from "./ai/behaviour.ts";
export { ceasefireOn } from "./ai/guns/ceasefire.ts";
export { inspect, inspectTrees, runningNodes, type TreeView } from "./ai/inspect.ts";
export { checkMemory } from "./ai/memory.ts";
export {
  branchOf,
  type LabelledNode,
  type Mind,
  namesFor,
  nodesOf,
  paramsOf,
  stateNameOf,
  stateOf,
  withDescendants,
} from "./ai/mind.ts";
export { atSkill } from "./ai/parameter.ts";
export { allNodesOf, allTunablesOf, kindsBroughtBy, withKindsBrought } from "./ai/tunables.ts";
export { REASONS } from "./arms-race/breeding/reasons.ts";
export { boardsOf } from "./blackboards/owners.ts";
export { WAVES } from "./built-in.ts";
export { HEALTH, isKind, KIND_LIST } from "./enemies/kind.ts";
export { patternKind } from "./enemies/pattern-kind.ts";
export { ENEMY_CAP } from "./enemies/spawn.ts";
export { type Bundle, buildPack } from "./formats/build.ts";
export { describeKind } from "./formats/describe.ts";
export { packOf } from "./formats/export.ts";
export { isPack, MAX_FILE_BYTES, parseFile, readPack, textOfFile } from "./formats/files.ts";
export { bundleOf, isStage, isWave } from "./formats/module.ts";
export { NODE_TYPES, type NodeType } from "./formats/node-types.ts";
export { openPack, openWave } from "./formats/open.ts";
export * from "./formats/pack.ts";
export { borrowedNode } from "./formats/schema.ts";
export { stagesOf } from "./formats/stages.ts";
export { checkStages, STAGE_LIST } from "./game.ts";
export { attachContent, extendContent, withOnlyStage } from "./game-content.ts";
export { readBulletML } from "./patterns/bulletml.ts";
export { compile } from "./patterns/compile.ts";
export { BUILT_IN_VARIABLES } from "./patterns/formula.ts";
export { LIMITS } from "./patterns/limits.ts";
export { advance, runBullet, runEmitter, startEmitter } from "./patterns/run.ts";
export type { FiredBullet, Host } from "./patterns/script.ts";
export * from "./staging.ts";
export { canChase, canHold, fliesPaths } from "./waves/abilities.ts";
export { checkWave, MAX_NAME_LENGTH, MAX_WAVE_SECONDS } from "./waves/schema.ts";
export { idleFieldsIn, idleStepsIn, lossesIn, warningLine } from "./waves/warnings.ts";
export { FORMATIONS, PATHS } from "./waves/wave.ts";
