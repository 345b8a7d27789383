/**
 * The parameters that version 0.1 let a wave tune. A wave file written for it must always open, so each of these
 * names is accepted, in the range that it had, even when the enemy has nothing left for it to set.
 */
import { isWithin } from "../validation.ts";

type Ranges = Record<string, [min: number, max: number]>;

const GUN: Ranges = {
  meanDelay: [0.2, 10],
  deviation: [0, 3],
  minDelay: [0.1, 5],
  proximity: [0, 1],
  windUp: [0, 2],
  bulletSpeed: [40, 260],
  accuracy: [0, 1],
  beats: [1, 40],
  beatDelay: [0.05, 1],
  twist: [-45, 45],
};

const RANGES: Record<string, Ranges> = {
  dodge: {
    foresight: [0, 2],
    warning: [0.05, 1],
    sidestep: [0, 100],
    dodgeSpeed: [10, 360],
    cooldown: [0, 5],
    stamina: [1, 12],
    recovery: [0, 2],
  },
  keepDepth: { speed: [10, 360], depth: [30, 300], drift: [0, 360] },
  burst: GUN,
  withdraw: { exitSpeed: [40, 360] },
  pattern: { speed: [10, 360], radius: [10, 100] },
  flaggedChase: { slide: [10, 360], commit: [0, 400] },
  senses: { sight: [0, 400], attackRange: [70, 400], view: [10, 180], aggression: [0, 1] },
  avoid: { clearance: [0, 40], lookAhead: [0, 150] },
  patrol: { speed: [10, 360], depth: [30, 200], width: [10, 200], height: [10, 150] },
  after: { seconds: [0, 20] },
  lookRound: { sweep: [0, 180], period: [0.3, 20] },
  tracker: { speed: [10, 360] },
  watchPlayer: { traverse: [10, 720] },
  tires: { patience: [0, 20] },
  facePlayer: { traverse: [10, 720] },
  byChance: { rate: [0, 10] },
  sway: { speed: [10, 360], depth: [30, 300], swing: [0, 100] },
  lockOn: { speed: [10, 360] },
  intercept: { speed: [10, 360], commit: [0, 400] },
  coast: { speed: [10, 360] },
  escort: { escorts: [1, 6] },
  tactics: { rethink: [1, 20], whim: [0, 1] },
  fan: { ...GUN, bullets: [1, 15], spacing: [2, 60] },
  station: { speed: [10, 360] },
  healthBelow: { threshold: [0, 1] },
  flee: { speed: [10, 360] },
  healthAbove: { recovered: [0, 1] },
  single: GUN,
  axisChase: { speed: [10, 360], standOff: [0, 400] },
  summon: { interval: [0.5, 20], cap: [1, 8], stock: [1, 40] },
  ring: { ...GUN, bullets: [3, 40] },
  axisFlee: { speed: [10, 360], comfort: [0, 400] },
  dropSupplies: { speed: [10, 360], depth: [30, 200], interval: [0.35, 20], load: [1, 12] },
  heal: { speed: [10, 360], beam: [30, 200], repair: [0, 40] },
  dropMines: { speed: [10, 360], depth: [30, 200], interval: [0.35, 20], load: [1, 12] },
  wall: { ...GUN, gap: [30, 120], stray: [0, 120] },
  walk: { speed: [10, 60], roam: [4, 18] },
  turnBack: { turnRate: [10, 720] },
  fall: { speed: [10, 360] },
  playerWithin: { trigger: [0, 400] },
  imperfectTracker: {
    speed: [10, 360],
    turnRate: [10, 720],
    reaction: [0, 2],
    noise: [0, 90],
    fuel: [0, 20],
  },
  phases: { phases: [1, 4] },
  spiral: { ...GUN, arms: [1, 8] },
  needsEngines: { limp: [0, 1] },
  needsRadar: { blinded: [0, 1] },
};

/** For each kind, the labels of its behaviours and conditions, then the kinds that it brought. */
const MINDS = new Map(
  Object.entries({
    dodger: "always.dodge duel.keepDepth duel.burst leave.withdraw",
    gnat: "fly.pattern fly.flaggedChase leave.withdraw",
    hunter:
      "always.senses always.avoid patrol.patrol patrol.after look.lookRound look.after chase.tracker chase.watchPlayer chase.tires pause.after hold.facePlayer hold.byChance attack.facePlayer attack.burst attack.after lost.lookRound lost.after leave.withdraw",
    interceptor: "approach.sway lock.lockOn lock.after dash.intercept dash.after away.coast leave.withdraw",
    leader:
      "always.escort always.tactics always.fan arrive.sway pincer.sway sweep.station screen.sway retreat.station leave.withdraw wingmate",
    patroller: "always.senses patrol.patrol hold.byChance attack.fan attack.after leave.withdraw",
    raider: "always.avoid fight.sway fight.fan fight.healthBelow flee.flee flee.healthAbove leave.withdraw",
    scout: "always.single fly.pattern fly.flaggedChase leave.withdraw",
    sniper: "snipe.sway snipe.burst leave.withdraw",
    stalker: "always.avoid stalk.axisChase stalk.fan leave.withdraw",
    wingmate:
      "always.avoid arrive.station pincer.station pincer.single sweep.station sweep.burst screen.station screen.single retreat.station scatter.flee leave.withdraw",
    bomber: "fly.pattern fly.fan leave.withdraw",
    carrier: "launch.sway launch.summon launch.ring leave.withdraw drone",
    courier: "always.avoid stray.keepDepth stray.after run.axisFlee leave.withdraw",
    freighter: "deliver.dropSupplies leave.withdraw",
    medic: "always.avoid tend.heal leave.withdraw",
    minelayer: "lay.dropMines leave.withdraw mine",
    destroyer: "guard.watchPlayer guard.wall",
    gunboat:
      "always.watchPlayer always.fan stop.after walk.walk walk.after turn.turnBack turn.after return.walk return.after",
    launcher: "guard.watchPlayer guard.summon missile",
    tank: "always.watchPlayer always.single stop.after walk.walk walk.after turn.turnBack turn.after return.walk return.after",
    turret: "guard.watchPlayer guard.burst",
    balloon: "drift.fall leave.withdraw",
    drone: "always.avoid chase.tracker chase.after spent.coast leave.withdraw",
    mine: "drift.fall drift.playerWithin creep.tracker creep.after spent.fall leave.withdraw",
    missile: "home.imperfectTracker leave.withdraw",
    spire: "",
    bay: "work.summon drone",
    cannon: "work.watchPlayer work.fan",
    engine: "",
    gunpod: "work.watchPlayer work.burst",
    radar: "",
    silo: "work.summon missile",
    narwhal: "always.phases fight.sway fight.wall fight.fan leave.withdraw cannon silo",
    pelican: "always.phases fight.sway fight.fan fight.ring leave.withdraw gunpod",
    vulture: "always.phases fight.keepDepth fight.fan fight.fan2 leave.withdraw silo",
    warden:
      "always.escort always.tactics always.phases always.burst always.ring arrive.sway pincer.sway sweep.station screen.sway retreat.station leave.withdraw gunpod wingmate",
    zeppelin: "always.phases fight.sway fight.spiral fight.spiral2 leave.withdraw gunpod bay",
    albatross:
      "always.phases always.needsEngines cruise.sway cruise.fan barrage.sway barrage.wall barrage.burst burning.sway burning.spiral burning.fan leave.withdraw engine gunpod",
    leviathan:
      "always.phases always.summon launch.sway launch.after broadside.sway broadside.wall lastStand.sway lastStand.summon lastStand.ring leave.withdraw bay cannon gunpod medic drone",
    mirage:
      "always.phases always.dodge always.needsEngines fence.keepDepth fence.fan shimmer.keepDepth shimmer.ring sandstorm.keepDepth sandstorm.fan sandstorm.burst leave.withdraw engine gunpod",
    nightowl:
      "always.senses always.avoid always.phases always.needsRadar always.ring always.spiral patrol.patrol patrol.lookRound patrol.after look.lookRound look.after chase.axisChase chase.watchPlayer chase.tires pause.after hold.facePlayer hold.byChance attack.facePlayer attack.burst attack.fan attack.after lost.lookRound lost.after leave.withdraw radar gunpod silo",
    overlord:
      "always.phases always.tactics always.burst always.spiral always.spiral2 arrive.sway sweep.station sweep.fan flush.sway flush.wall ambush.sway ambush.fan repel.sway repel.ring leave.withdraw cannon silo gunpod radar",
  }),
);

export function wasTunable(kind: string, name: string, value: number): boolean {
  return (MINDS.get(kind)?.split(" ") ?? []).some((label) => {
    const [, node] = label.split(".");
    if (!node) return name.startsWith(`${label}.`) && wasTunable(label, name.slice(label.length + 1), value);
    const nodeName = node.replace(/\d+$/, "");
    return Object.entries(RANGES[nodeName] ?? {}).some(
      ([parameter, [min, max]]) =>
        [`${label}.${parameter}`, `${nodeName}.${parameter}`, parameter].includes(name) &&
        isWithin(value, min, max),
    );
  });
}
