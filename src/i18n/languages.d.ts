/** What scripts/build/languages.ts has made of the PO files. Each address is relative to the page. */
declare module "virtual:languages" {
  export interface FontFile {
    family: string;
    unicodeRange: string;
    url: string;
  }

  export interface Translation {
    code: string;
    /** In the language itself. */
    name: string;
    catalogueUrl: string;
    fonts: FontFile[];
  }

  export const translations: Translation[];
  /** Just enough to write each language's name. */
  export const nameFonts: FontFile[];
}
