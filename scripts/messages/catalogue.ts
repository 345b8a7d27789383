/** Lingui's view of the game: a PO file for each language, and the messages in the source. */
import { fileURLToPath } from "node:url";
import { getCatalogs } from "@lingui/cli/api";
import { type ExtractorType, makeConfig } from "@lingui/conf";
import { formatter } from "@lingui/format-po";
import { generateMessageId } from "@lingui/message-utils/generateMessageId";
import { sourceOf } from "../../src/sim/message.ts";
import { localesIn } from "./compile.ts";
import { messagesIn } from "./extract.ts";

const rootDir = fileURLToPath(new URL("../..", import.meta.url));
const FOLDER = "src/i18n/locales";

export const LOCALES = localesIn();

const extractor: ExtractorType = {
  match: (path) => /\.tsx?$/.test(path),
  extract(path, code, onMessage) {
    messagesIn(path, code).forEach((found, order) => {
      const { context, note: comment } = found;
      const message = sourceOf(found);
      onMessage({
        id: generateMessageId(message, context),
        message,
        context,
        comment,
        origin: [path, order],
      });
    });
  },
};

const config = makeConfig(
  {
    rootDir,
    locales: LOCALES,
    catalogs: [
      { path: `<rootDir>/${FOLDER}/{locale}`, include: ["<rootDir>/src"], exclude: ["<rootDir>/src/cli"] },
    ],
    format: formatter({ lineNumbers: false }),
    extractors: [extractor],
  },
  { skipValidation: true },
);

export const catalogue = (await getCatalogs(config))[0] as Awaited<ReturnType<typeof getCatalogs>>[number];
