import { fly, guns, minds, moves, place, traits } from "../../src/testing/index.ts";
import { crossing, doing, type Entry, withMind } from "./entry.ts";

const gun = guns.single({ meanDelay: 0.8, deviation: 0.1, bulletSpeed: 180 });

export const MINDS: Entry[] = [
  {
    title: "Turret",
    nodes: [moves.watchPlayer()],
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
    nodes: [traits.senses()],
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
    nodes: [moves.lookRound(), moves.facePlayer()],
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
    nodes: [moves.walk(), moves.turnBack()],
    caption:
      "`minds.wanderer({ speed, gun })` is for tanks and boats. They stop, walk, turn at the edge of their area, walk back and stop, while the ground carries them down.",
    flight: () =>
      fly(place(withMind("tank", minds.wanderer({ speed: 20, gun }), { layer: "land" }), { x: 70, y: 0 }), {
        seconds: 8,
        ghost: true,
      }),
  },
  {
    title: "Coward and medic",
    nodes: [moves.flee(), moves.heal()],
    caption:
      "`minds.coward(...fight)` breaks off at half health, runs to the medic, and returns once it is repaired.",
    flight() {
      const coward = withMind("coward", minds.coward(moves.sway({ depth: 220, swing: 0 })));
      const medic = withMind("medic", {
        states: { tend: { does: [moves.heal({ speed: 20, repair: 20 })] } },
      });
      const scene = [place(coward, { x: 60, y: 220, hp: 52 }), place(medic, { x: 210, y: 50 })];
      return fly(scene, { player: { x: 60, y: 330 }, fire: (seconds) => seconds < 0.2, seconds: 6 });
    },
  },
  {
    title: "Carrier",
    nodes: [guns.summon("drone")],
    caption: "`guns.summon(kind, parameters)` launches any kind, here the game's drones.",
    flight: () =>
      fly(place(doing("carrier", moves.sway({ swing: 80 }), guns.summon("drone", { interval: 1 }))), {
        seconds: 4,
        ghost: true,
      }),
  },
  {
    title: "Dropper",
    nodes: [moves.dropMines("mine"), moves.dropSupplies()],
    caption:
      "`moves.dropMines(kind, parameters)` lays any kind. Five lanes are mined, and the two on the right are left open.",
    flight: () =>
      fly(place(doing("minelayer", moves.dropMines("mine")), { y: 20 }), {
        player: { x: 60, y: 386 },
        seconds: 7.5,
        ghost: true,
      }),
  },
  {
    title: "Tactics",
    nodes: [traits.tactics({}), guns.escort("wingmate"), moves.station((self) => self)],
    caption:
      "`minds.leader({ wingmate, escorts, habits })` brings a squad of the kind `wingmate`, which has `minds.wingmate({ aimed, straight })` and those two guns. It weighs up a pincer, a sweep of the player's favourite lane, a screen for a wounded ally and a retreat. Here it orders a sweep, then a pincer. Without it the squad scatters.\n\nFor tactics of your own, give `traits.tactics(tactics, parameters)` a `{ score(self, world), does }` for each. `minds.commander({ arrive, tactics })` then has a state for each, and `minds.follower({ arrive, tactics, exits })` obeys its leader. `guns.escort(kind, parameters)` brings the followers, and `moves.station((self, world) => point, parameters)` places them.",
    flight: () =>
      fly(place("leader", { y: 30, tune: { escorts: 2, whim: 0 } }), {
        player: { x: 90, y: 350 },
        seconds: 6.5,
        ghost: true,
      }),
  },
  {
    title: "Bosses",
    nodes: [
      moves.mounted(),
      traits.phases(),
      traits.needsEngines("engine"),
      traits.needsRadar("radar"),
      guns.repel(),
    ],
    caption:
      "Write one with [`boss`](patterns.md#bosses). Its parts are enemies of their own, which ride on its `mounts`. `traits.needsEngines(kind, parameters)` and `traits.needsRadar(kind, parameters)` name the part that they depend on. Each attack is a phase, so `traits.phases` is only for an enemy that has no attacks.",
    flight: () => fly(place("albatross", { y: 0 }), { seconds: 6, ghost: true }),
  },
];
