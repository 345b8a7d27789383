/** Writes a kind as a pack would, so that any enemy can be the start of a new one, or be sent in a link. */
import { type LabelledNode, LEAVE, type Mind } from "../ai/mind.ts";
import { BUILT_IN } from "../built-in.ts";
import type { Attack, EnemyKind } from "../enemies/kind.ts";
import type { Pattern } from "../patterns/pattern.ts";
import { nodeTypeOf } from "./node-types.ts";
import type { Pack, PackAttack, PackEnemy, PackMind, PackNode } from "./pack.ts";

type Patterns = NonNullable<Pack["patterns"]>;

/** Leaves out empty lists and nulls, which are every field's default. */
const tidy = <Fields extends object>(fields: Fields): Fields =>
  Object.fromEntries(
    Object.entries(fields).filter(
      ([, value]) => value != null && !(Array.isArray(value) && value.length === 0),
    ),
  ) as Fields;

function repelsAlike({ attacks }: EnemyKind): boolean {
  const settings = attacks.map(({ mind }) =>
    JSON.stringify(mind.habits.filter(({ name }) => name === "repel").map(({ values }) => values)),
  );
  return new Set(settings).size === 1;
}

/**
 * Any pattern that it fires is added to `patterns`. Throws if it uses code that is neither the vocabulary's nor one
 * of the game's own kinds'.
 */
export function describeKind(kind: EnemyKind, patterns: Patterns = {}): PackEnemy {
  const isBuiltIn = BUILT_IN.kinds.get(kind.name) === kind;

  function node(each: LabelledNode): PackNode {
    const type = nodeTypeOf(each);
    if (each.borrowed) return { ...each.borrowed, ...each.values };
    if (isBuiltIn && (!type || type.needs === "pattern")) return { use: each.label, from: kind.name };
    if (!type) throw new RangeError(`${kind.name}.${each.label} is code, which a pack cannot hold`);
    const changed = Object.entries(each.choices ?? {}).filter(
      ([name, value]) => name === type.needs || type.sample.choices?.[name] !== value,
    );
    const settings = tidy({
      enemy: (each as { brings?: string }).brings,
      ...Object.fromEntries(changed),
      ...each.values,
      children: each.children?.map(node),
    });
    if (type.needs !== "pattern") return { use: type.use, ...settings };
    const written = each.choices?.pattern as Pattern;
    const names = Object.keys(patterns);
    let number = names.length + 1;
    while (names.includes(`pattern${number}`)) number++;
    const pattern = names.find((name) => patterns[name] === written) ?? `pattern${number}`;
    patterns[pattern] = written;
    return { use: type.use, ...settings, pattern };
  }

  function mind({ habits, states }: Mind): PackMind {
    const own = Object.entries(states).filter(([name]) => name !== LEAVE);
    return tidy({
      habits: habits.map(node),
      states: Object.fromEntries(
        own.map(([name, { does, exits, ...shown }]) => [
          name,
          tidy({
            ...shown,
            does: does.map(node),
            exits: exits.map((exit) => ({ ...node(exit), to: exit.to })),
          }),
        ]),
      ),
    });
  }

  /** A boss's own habits are labelled `always`. So is every `repel`, which is the boss's own only if all its attacks have the same. */
  const isShared = ({ label, name }: LabelledNode): boolean =>
    label.startsWith("always.") && (name !== "repel" || repelsAlike(kind));

  function attack(each: Attack): PackAttack {
    const { name, title, form, par, idleParts, mounts, halfWidth, halfHeight, share } = each;
    const own = mind({ ...each.mind, habits: each.mind.habits.filter((habit) => !isShared(habit)) });
    const { exits, tell, engaged } = own.states[name] ?? {};
    const isPlain = Object.keys(own.states).join() === name && !(own.habits || exits || tell || engaged);
    const heldBack = {
      ...(each.minLevel !== "easy" && { minLevel: each.minLevel }),
      ...(each.noContinues && { noContinues: true }),
    };
    const size = [2 * halfWidth, 2 * halfHeight] as const;
    const does = isPlain ? { does: own.states[name]?.does } : { mind: own };
    return { ...tidy({ name, title, share, ...heldBack, par, form, size, idleParts, ...does }), mounts };
  }

  const { halfWidth, halfHeight, attacks, mind: first, look, ...body } = kind;
  return tidy({
    ...body,
    size: [2 * halfWidth, 2 * halfHeight],
    look: look ?? (isBuiltIn ? { sprite: kind.name } : null),
    ...(attacks.length > 0
      ? { habits: first.habits.filter(isShared).map(node), attacks: attacks.map(attack) }
      : { mind: mind(first) }),
  });
}
