/** The game's own Kaboom components. */
import type { Comp, CompList, GameObj } from "kaboom";
import { FLIP_X, FLIP_Y, type Frame, type Sprite, SWAP } from "../../sprites/sprite.ts";
import type { Mover, Point, World } from "../sim/internal.ts";
import { spriteOf } from "./atlas.ts";
import type { DrawContext } from "./context.ts";

/** Runs when the object is added as well as at each update, since Kaboom may draw a new object before updating it. */
export const everyFrame = <Self>(action: (self: Self) => void): Comp => ({
  add(this: Self): void {
    action(this);
  },
  update(this: Self): void {
    action(this);
  },
});

/**
 * Draws on the batch, at the object's `z` and under the camera unless the object is `fixed()`.
 * The batch takes field coordinates: each step is given the object, and may read its `pos`.
 */
export function draws(
  context: DrawContext,
  ...steps: ((context: DrawContext, self: GameObj) => void)[]
): Comp {
  const { batch } = context;
  const { camTransform } = context.k;
  return {
    draw(this: GameObj): void {
      batch.useCamera(this.fixed ? null : camTransform());
      for (const draw of steps) draw(context, this);
    },
  };
}

/**
 * Keeps one game object for each of the world's entities, and destroys it when the entity goes.
 * An entity is known by its key. Its object has it as `entity`, and is made again if anything in `looksOf` changes.
 */
export function spawner<Entity>(
  context: DrawContext,
  entitiesIn: (world: World) => readonly Entity[],
  keyOf: (entity: Entity, index: number) => unknown,
  componentsOf: (context: DrawContext, entity: Entity) => CompList<Comp>,
  looksOf: (context: DrawContext, entity: Entity) => unknown[] = () => [],
): Comp {
  const kept = new Map<unknown, { object: GameObj; looks: unknown[]; seenAt: number }>();
  let frame = 0;
  return everyFrame(() => {
    frame++;
    const entities = entitiesIn(context.world);
    if (entities.length === 0 && kept.size === 0) return;
    entities.forEach((entity, index) => {
      const key = keyOf(entity, index);
      const looks = looksOf(context, entity);
      const old = kept.get(key);
      if (old?.looks.every((each, at) => each === looks[at])) {
        old.object.entity = entity;
        old.seenAt = frame;
        return;
      }
      old?.object.destroy();
      const object = context.k.add([{ entity }, ...componentsOf(context, entity)]);
      kept.set(key, { object, looks, seenAt: frame });
    });
    if (kept.size === entities.length) return;
    for (const [key, { object, seenAt }] of kept) {
      if (seenAt === frame) continue;
      object.destroy();
      kept.delete(key);
    }
  });
}

/** Where something that moves is in the frame being drawn, which lies between two ticks. */
export const interpolated = ({ lag }: DrawContext, { x, y, vx, vy }: Mover): Point => ({
  x: x - vx * lag,
  y: y - vy * lag,
});

/** Moves the object to where its entity is, on a whole pixel. It is hidden while `locate` gives no place. */
export const follows = <Entity>(
  context: DrawContext,
  locate: (context: DrawContext, entity: Entity) => Point | undefined,
): Comp => ({
  id: "follows",
  require: ["pos"],
  ...everyFrame((self: GameObj) => {
    const place = locate(context, self.entity);
    self.hidden = !place;
    if (!place) return;
    self.pos.x = Math.round(place.x);
    self.pos.y = Math.round(place.y);
  }),
});

/** Chooses the sprite's frame from the entity. Kaboom's `play()` cannot, as a frame may depend on a heading. */
const posed = <Entity>(sprite: Sprite, choose: (entity: Entity) => Frame): Comp => ({
  id: "posed",
  require: ["sprite"],
  ...everyFrame((self: GameObj) => {
    self.frame = sprite.frames.indexOf(choose(self.entity));
  }),
});

/** What only Kaboom's own way of drawing a sprite can do. */
const isStyled = ({ scale, color, opacity, shader, parent }: GameObj): boolean =>
  Boolean(color || shader || parent?.pos) ||
  opacity !== undefined ||
  (scale && (scale.x !== 1 || scale.y !== 1));

/**
 * Draws each of a sprite's frames at its own size, the right way round and with its centre on `pos`.
 * The atlas trims and mirrors frames, while `sprite()` alone draws them all at the size of the first.
 * This takes the place of `anchor()` and `rotate()`.
 */
export function trimmed({ k, batch }: DrawContext, name: string): Comp & { drawDirectly(): boolean } {
  const { frames } = spriteOf(name);
  let fitted: number | undefined;
  function fit(self: GameObj): void {
    fitted = self.frame;
    const [, , width, height, left, top, flips = 0] = frames[self.frame] as Frame;
    const [centreX, centreY] = [Math.floor(left), Math.floor(top)];
    // A frame that is stored with its axes swapped is drawn a quarter turn clockwise, and mirrored.
    const swapped = (flips & SWAP) !== 0;
    const [x, y] = swapped ? [centreY, width - centreX] : [centreX, centreY];
    self.angle = swapped ? 90 : 0;
    self.width = swapped ? height : width;
    self.height = swapped ? width : height;
    self.flipX = (flips & (swapped ? FLIP_Y : FLIP_X)) !== 0;
    self.flipY = swapped ? (flips & FLIP_X) === 0 : (flips & FLIP_Y) !== 0;
    self.anchor = k.vec2((2 * x) / self.width - 1, (2 * y) / self.height - 1);
  }
  return {
    id: "trimmed",
    require: ["sprite"],
    ...everyFrame((self: GameObj) => self.frame !== fitted && fit(self)),
    /** The patched `sprite()` asks this first. It is many times quicker. */
    drawDirectly(this: GameObj): boolean {
      if (isStyled(this)) return false;
      const { pos, frame, fixed } = this;
      batch.useCamera(fixed ? null : k.camTransform());
      batch.sprite(frames[frame] as Frame, pos.x, pos.y);
      return true;
    },
  };
}

/** A sprite from the atlas whose frame `choose` picks. */
export const posedSprite = <Entity>(
  context: DrawContext,
  name: string,
  choose: (entity: Entity) => Frame,
): Comp[] => [context.k.sprite(name), posed(spriteOf(name), choose), trimmed(context, name)];
