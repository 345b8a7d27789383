/** Ways to hand something to the player. Each must be called straight from a tap or a key press, with no `await` before it. */
import { isOnIosHomeScreen } from "./ios.ts";

/** After `failed`, show the text so that it can be copied by hand: plain HTTP has no share sheet or clipboard. */
export type Shared = "shared" | "copied" | "cancelled" | "failed";

async function openShareSheet(data: ShareData): Promise<Exclude<Shared, "copied">> {
  try {
    await navigator.share(data);
    return "shared";
  } catch (error) {
    // The player closed the sheet, or tapped again while it was opening.
    return ["AbortError", "InvalidStateError"].includes((error as Error).name) ? "cancelled" : "failed";
  }
}

async function shareOrCopy(shared: string, copied: string): Promise<Shared> {
  // With no share sheet there must be no `await` before the copy.
  const outcome = "share" in navigator ? await openShareSheet({ text: shared }) : "failed";
  return outcome === "failed" ? copy(copied) : outcome;
}

/** These two use the share sheet or, if that fails, the clipboard. */
export const shareText = (text: string): Promise<Shared> => shareOrCopy(text, text);

/** The address goes inside the text, since Copy on an iPhone's share sheet may keep only that. */
export const shareLink = (url: string, text: string): Promise<Shared> => shareOrCopy(`${text}\n${url}`, url);

export async function copy(text: string): Promise<Shared> {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "failed";
  }
}

/** Safari asks before it downloads, and needs the file until it has its answer. */
const DOWNLOAD_MS = 60_000;

/** A page cannot know what becomes of a download, only that the browser was asked. */
export type Saved = "requested" | Exclude<Shared, "copied">;

/** Downloads a file. On an iPhone's home screen, where that is unreliable, it goes to the share sheet. */
export async function saveFile(file: File): Promise<Saved> {
  if (isOnIosHomeScreen()) return openShareSheet({ files: [file] });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return "requested";
}

/** Offers a file through the share sheet. If that does not take it, or refuses, the file is saved. */
export async function shareFile(file: File): Promise<Saved> {
  const outcome = navigator.canShare?.({ files: [file] })
    ? await openShareSheet({ files: [file] })
    : "failed";
  return outcome === "failed" ? saveFile(file) : outcome;
}
