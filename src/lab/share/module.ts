/** The module that `serve --with` offers beside the page. It is the only code that the lab ever loads. */
import { moduleOf, type OwnModule } from "../../pilots/module.ts";

/** `version` makes the browser fetch it anew. */
const moduleUrl = (version: string): string =>
  new URL(`with.js?v=${encodeURIComponent(version)}`, location.href).href;

export const importModule = async (url: string): Promise<OwnModule> =>
  moduleOf(await import(/* @vite-ignore */ url));

/** Calls back with the module's address now and after each save, or with nothing if no module is being served. */
export function watchModule(listener: (url?: string) => void): void {
  const events = new EventSource("with.events");
  events.onmessage = ({ data }) => listener(moduleUrl(data));
  // While it is not closed, the browser goes on trying.
  events.onerror = () => events.readyState === events.CLOSED && listener();
}
