/** Whether this page is the game itself, or an author's site that `softkey-squadron build` has made from it. */

export interface SitePage {
  title: string;
  /** The address of the script that holds the author's enemies and stages. */
  moduleUrl: string;
}

function readSite(): SitePage | undefined {
  const { title, module } = globalThis.document?.getElementById("site")?.dataset ?? {};
  return title && module ? { title, moduleUrl: new URL(module, location.href).href } : undefined;
}

export const SITE: SitePage | undefined = readSite();

/** Every page of a host shares one storage, so an author's site puts its own folder before each name that it uses. */
export const storageName = (name: string): string =>
  SITE ? `${new URL(".", location.href).pathname}${name}` : name;
