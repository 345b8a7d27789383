import { chooseTactic } from "../../src/sim/ai/minds/tactics.ts";
import { wandererMind } from "../../src/sim/ai/minds/wanderer.ts";
import { facePlayer, lookRound, watchPlayer } from "../../src/sim/ai/movement/patrol.ts";
import { station } from "../../src/sim/ai/movement/station.ts";
import { turnBack, walk } from "../../src/sim/ai/movement/wander.ts";
import { senses } from "../../src/sim/ai/senses.ts";
import { mounted, needsEngines, needsRadar, phases } from "../../src/sim/ai/support/boss.ts";
import { dropMines, dropSupplies } from "../../src/sim/ai/support/drop.ts";
import { heal } from "../../src/sim/ai/support/heal.ts";
import { escort } from "../../src/sim/ai/support/summon.ts";
import { fly, guns, minds, moves, place } from "../../src/testing/index.ts";
import { crossing, doing, type Entry, withMind } from "./entry.ts";

const gun = guns.single({ meanDelay: 0.8, deviation: 0.1, bulletSpeed: 180 });

export const MINDS: Entry[] = [
  {
    title: "Turret",
    units: [watchPlayer()],
    caption:
      "`minds.turret(...guns)` turns to the player and keeps firing. On land, the ground carries it down the screen.",
    flight: () =>
      fly(place(withMind("turret", minds.turret(gun), { layer: "land" }), { y: 20 }), {
        player: crossing(20, 35),
        seconds: 5.5,
        ghost: true,
      }),
  },
  {
    title: "Patroller",
    units: [senses()],
    caption:
      "`minds.patroller({ senses, route, gun, eagerness })` follows its route. With the player in attack range it stops, and attacks `eagerness` times a second.",
    flight() {
      const mind = minds.patroller({ senses: {}, route: moves.patrol(), gun, eagerness: 2 });
      return fly(place(withMind("patroller", mind), { y: 0 }), {
        player: { x: 200, y: 260 },
        seconds: 7,
        ghost: true,
      });
    },
  },
  {
    title: "Hunter",
    units: [lookRound(), facePlayer()],
    caption:
      '`minds.hunter({ senses, patrol, chase, attack })` patrols and looks round. It chases on sight ("!"), and holds and attacks in attack range. It pauses in a long chase, and a player who is then out of sight is lost ("?").',
    flight() {
      const mind = minds.hunter({
        senses: { attackRange: 90 },
        patrol: [moves.patrol()],
        chase: [moves.tracker()],
        attack: [gun],
      });
      const player = (seconds: number): { x: number; y: number } =>
        seconds < 7.5 ? { x: 210, y: 270 } : { x: 20, y: 386 };
      return fly(place(withMind("hunter", mind), { x: 90, y: 0 }), { player, seconds: 12, ghost: true });
    },
  },
  {
    title: "Wanderer",
    units: [walk(), turnBack()],
    caption:
      "Tanks and boats stop, walk, turn at the edge of their area, walk back and stop, while the ground carries them down.",
    flight: () =>
      fly(place(withMind("tank", wandererMind(20, gun), { layer: "land" }), { x: 70, y: 0 }), {
        seconds: 8,
        ghost: true,
      }),
  },
  {
    title: "Coward and medic",
    units: [moves.flee(), heal()],
    caption:
      "`minds.coward(...fight)` breaks off at half health, runs to the medic, and returns once it is repaired.",
    flight() {
      const coward = withMind("coward", minds.coward(moves.sway({ depth: 220, swing: 0 })));
      const medic = withMind("medic", { states: { tend: { does: [heal({ speed: 20, repair: 20 })] } } });
      const scene = [place(coward, { x: 60, y: 220, hp: 52 }), place(medic, { x: 210, y: 50 })];
      return fly(scene, { player: { x: 60, y: 330 }, fire: (seconds) => seconds < 0.2, seconds: 6 });
    },
  },
  {
    title: "Carrier",
    units: [guns.summon("drone")],
    caption: "`guns.summon(kind, parameters)` launches any kind, here the game's drones.",
    flight: () =>
      fly(place(doing("carrier", moves.sway({ swing: 80 }), guns.summon("drone", { interval: 1 }))), {
        seconds: 4,
        ghost: true,
      }),
  },
  {
    title: "Dropper",
    units: [dropMines(), dropSupplies()],
    caption: "Five lanes are mined, and the two on the right are left open.",
    flight: () =>
      fly(place(doing("minelayer", dropMines()), { y: 20 }), {
        player: { x: 60, y: 386 },
        seconds: 7.5,
        ghost: true,
      }),
  },
  {
    title: "Tactics",
    units: [chooseTactic({}), escort("wingmate"), station((self) => self)],
    caption:
      "A leader weighs up a pincer, a sweep of the player's favourite lane, a screen for a wounded ally and a retreat. Here it orders a sweep, then a pincer. Without it the squad scatters.",
    flight: () =>
      fly(place("leader", { y: 30, tune: { escorts: 2, whim: 0 } }), {
        player: { x: 90, y: 350 },
        seconds: 6.5,
        ghost: true,
      }),
  },
  {
    title: "Bosses",
    units: [phases(), mounted(), needsEngines(), needsRadar()],
    caption:
      "A boss's parts are enemies of their own, which ride on its `mounts`. `inPhases([2, 3], gun)` keeps a behaviour for some phases.",
    flight: () => fly(place("albatross", { y: 0 }), { seconds: 6, ghost: true }),
  },
];
