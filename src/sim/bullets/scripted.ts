/** Runs patterns in a world. */
import { nodesOf } from "../ai/mind.ts";
import { stepsNow, tempoOf } from "../director/mercy.ts";
import { bodiesOf } from "../enemies/roles.ts";
import { attachedContent, type Content } from "../game-content.ts";
import { random } from "../math/random.ts";
import type { Program } from "../patterns/compile.ts";
import { LIMITS } from "../patterns/limits.ts";
import { runBullet } from "../patterns/run.ts";
import type { Host } from "../patterns/script.ts";
import type { Bullet, Enemy, World } from "../world.ts";
import { addBullet, scaleVelocity } from "./add.ts";
import { WEAVE } from "./stress.ts";

type Shooter = Pick<Bullet, "by" | "owner" | "mercy">;

/** Its bullets are put down to `by` and `owner`. */
function createHost(world: World): Host & Shooter {
  const host: Host & Shooter = {
    by: "",
    owner: 0,
    player: world.player,
    rand: () => random(world),
    fire: ({ x, y, vx, vy, shape, script }) =>
      addBullet(world, {
        x,
        y,
        vx,
        vy,
        shape,
        by: host.by,
        owner: host.owner,
        mercy: host.mercy,
        grazed: false,
        script,
      }),
    steps: LIMITS.tickSteps,
  };
  return host;
}

/** The host that all of a world's guns share in this tick, so that they share its steps. */
const GUN_HOSTS = new WeakMap<World, Host & Shooter>();

/** Gives the guns a new tick's steps. */
export function renewGunSteps(world: World): void {
  GUN_HOSTS.delete(world);
}

/** The host for one of this enemy's guns, until the next call. */
export function hostFor(world: World, { kind, id, mercy }: Pick<Enemy, "kind" | "id" | "mercy">): Host {
  const host = GUN_HOSTS.get(world) ?? createHost(world);
  GUN_HOSTS.set(world, host);
  host.by = kind;
  host.owner = id;
  host.mercy = mercy;
  return host;
}

/** Each game's programs by id, collected from its kinds' guns when first needed. */
const PROGRAMS = new WeakMap<Content, Map<number, Program>>();

function programsOf(content: Content): Map<number, Program> {
  let programs = PROGRAMS.get(content);
  if (!programs) {
    const nodes = [...content.kinds.values()].flatMap(bodiesOf).flatMap(({ mind }) => nodesOf(mind));
    const all = [WEAVE, ...nodes.flatMap(({ program }) => program ?? [])];
    programs = new Map(all.map((program) => [program.id, program]));
    PROGRAMS.set(content, programs);
  }
  return programs;
}

/** Gives a function that runs a bullet's script for this tick, and says whether the bullet lives on. */
export function scriptRunner(world: World): (bullet: Bullet) => boolean {
  const host = createHost(world);
  function programOf({ script, by, owner, mercy }: Bullet): Program {
    const program = script && programsOf(attachedContent(world) as Content).get(script.program);
    if (!program) throw new RangeError(`A bullet from ${by} runs a pattern that no gun in this game fires`);
    host.by = by;
    host.owner = owner;
    host.mercy = mercy;
    return program;
  }
  return (bullet) => {
    if (!bullet.mercy) return runBullet(bullet, programOf, host);
    // The script knows nothing of slow motion: it runs on fewer ticks, and sees the bullet at its full speed.
    const tempo = tempoOf(bullet.mercy);
    if (!stepsNow(world, tempo)) return true;
    scaleVelocity(bullet, 1 / tempo);
    const lives = runBullet(bullet, programOf, host);
    scaleVelocity(bullet, tempo);
    return lives;
  };
}
