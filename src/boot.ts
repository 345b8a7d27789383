/** The page's first script is small, so that the sprites are painted while the rest of the game downloads. */
import "../sprites/page/sheet.ts";

import("./main.ts");
