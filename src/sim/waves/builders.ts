/**
 * A few words for writing waves. They only make the plain data of wave.ts. `Name` comes from where the result is
 * used, so inside `stage<KindName>({ … })` a misspelt kind does not compile, and elsewhere any name does.
 */
import type { Squadron, Wave } from "./wave.ts";

type Group<Name extends string> = Omit<Squadron<Name>, "at">;

export const wave = <Name extends string = string>(
  name: string,
  squadrons: (Squadron<NoInfer<Name>> | Squadron<NoInfer<Name>>[])[],
): Wave<Name> => ({ name, squadrons: squadrons.flat() });

/** Groups that arrive this many seconds into the wave. */
export const at = <Name extends string = string>(
  seconds: number,
  ...groups: Group<NoInfer<Name>>[]
): Squadron<Name>[] => groups.map((group) => ({ at: seconds, ...group }));

export const single = <Name extends string = string>(
  group: Omit<Group<NoInfer<Name>>, "count" | "formation">,
): Group<Name> => group;

const inFormation =
  (formation: Squadron["formation"]) =>
  <Name extends string = string>(
    group: Omit<Group<NoInfer<Name>>, "formation"> & { count: number },
  ): Group<Name> => ({
    ...group,
    formation,
  });

export const line = inFormation("line");
export const vee = inFormation("vee");
export const column = inFormation("column");
export const pincer = inFormation("pincer");

/** The group comes only when the threat is at least this. */
export const above = <Name extends string = string>(
  threat: number,
  group: Group<NoInfer<Name>>,
): Group<Name> => ({
  ...group,
  minThreat: threat,
});

/** The group comes only when the threat is under this. */
export const below = <Name extends string = string>(
  threat: number,
  group: Group<NoInfer<Name>>,
): Group<Name> => ({
  ...group,
  maxThreat: threat,
});
