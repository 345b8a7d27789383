/** Keeps the bands that are on screen, and a few to each side, in a ring. It knows which are out of date, and orders them. */
import { HEIGHT, LANDSCAPES, type Landmark, type Landscape, type Site } from "../../sim/internal.ts";
import { BAND_ROWS, type Pixels, paintBand, type Scenery } from "./band.ts";
import { REACH, SHADOW, siteY } from "./brush.ts";
import type { Collect, PlaceOrder } from "./orders.ts";

const RING_BANDS = 24;
export const RING_ROWS = RING_BANDS * BAND_ROWS;

/** So many bands are kept ready above the screen, and below it for a rewind. */
const AHEAD = 5;
const BEHIND = 3;

/** Puts a band in the ring, from this row down. */
export type Upload = (row: number, pixels: Pixels) => void;

const bandAt = (y: number): number => Math.floor(y / BAND_ROWS);

/** The ring's rows run down the screen, as a texture's do. */
const slotOf = (band: number): number => RING_BANDS - 1 - (band % RING_BANDS);

/** The sines are only hashes, which give each site and landmark its own fraction. */
const siteKey = ({ x, distance, radius, ground }: Site): number =>
  Math.sin(x + distance * Math.E + radius * Math.SQRT2 + ground.length);
const landmarkKey = ({ name, distance, length }: Landmark): number =>
  Math.sin(distance + length * Math.E + name.length * Math.SQRT2 + name.charCodeAt(0));

/** Which band of which landscape. */
const placeKey = (landscape: Landscape, band: number): number =>
  band + 1 / (LANDSCAPES.indexOf(landscape) + 2);

/** Sums up what stands on the rows from `low` to `high`, so that one comparison notices any change there. */
function sceneryKey({ sites, landmarks = [] }: Scenery, low: number, high: number): number {
  let key = 0;
  for (const site of sites) {
    const reach = site.radius + REACH;
    if (siteY(site) + reach >= low && siteY(site) - reach <= high) key += siteKey(site);
  }
  for (const landmark of landmarks) {
    const start = landmark.distance + HEIGHT;
    if (start + landmark.length > low && start <= high) key += landmarkKey(landmark);
  }
  return key;
}

/** One painting of a band. */
interface Version {
  band: number;
  place: number;
  key: number;
}

const versionOf = (scenery: Scenery, band: number): Version => ({
  band,
  place: placeKey(scenery.landscape, band),
  key: sceneryKey(scenery, band * BAND_ROWS, (band + 1) * BAND_ROWS + SHADOW),
});

export class Ground {
  readonly #placeOrder: PlaceOrder;
  readonly #upload: Upload;
  readonly #ring: (Version | undefined)[] = [];
  /** The screen that was last looked at: its lowest and highest bands, and the keys of all that it shows. */
  #screen = { low: 0, high: 0, place: 0, key: 0 };
  /** The bands that it needs, and those round it: the ones on screen come first. */
  #wanted: Version[] = [];
  #outdated: Version[] = [];
  #order: { versions: Version[]; collect: Collect } | undefined;
  /** Whether the ring has that screen's picture. */
  isReady = false;

  constructor(placeOrder: PlaceOrder, upload: Upload) {
    this.#placeOrder = placeOrder;
    this.#upload = upload;
  }

  get isUpToDate(): boolean {
    return this.#outdated.length === 0;
  }

  /** Works out what is needed for a screen whose bottom row is `bottom`. The other methods go by this. */
  look(scenery: Scenery, bottom: number): void {
    const low = bandAt(bottom);
    const high = bandAt(bottom + HEIGHT - 1);
    const place = placeKey(scenery.landscape, low);
    const key = sceneryKey(scenery, 0, Number.POSITIVE_INFINITY);
    const last = this.#screen;
    if (place === last.place && high === last.high && key === last.key) return;
    this.#screen = { low, high, place, key };
    this.#wanted = [];
    for (let band = low; band <= high + AHEAD; band++) this.#wanted.push(versionOf(scenery, band));
    for (let band = low - 1; band >= Math.max(0, low - BEHIND); band--)
      this.#wanted.push(versionOf(scenery, band));
    this.#takeStock();
  }

  /** Paints the screen's bands here and now. */
  paintAtOnce(scenery: Scenery): void {
    for (const version of this.#outdated) {
      if (this.#isOnScreen(version)) this.#put(version, paintBand(scenery, version.band));
    }
    this.#takeStock();
  }

  /** Orders the bands that are out of date, unless an order is already under way. */
  order({ landscape, sites, landmarks }: Scenery): void {
    if (this.#order || this.isUpToDate) return;
    const versions = this.#outdated;
    const bands = versions.map(({ band }) => band);
    this.#order = {
      versions,
      collect: this.#placeOrder({ scenery: { landscape, sites, landmarks }, bands }),
    };
  }

  /** Puts in the ring what has been painted, but for bands that the screen has since left. */
  collect(): void {
    const painted = this.#order?.collect();
    if (!this.#order || !painted) return;
    this.#order.versions.slice(0, painted.length).forEach((version, index) => {
      if (this.#wanted.some(({ place }) => place === version.place))
        this.#put(version, painted[index] as Pixels);
    });
    this.#order = undefined;
    this.#takeStock();
  }

  #isOnScreen({ band }: Version): boolean {
    return band >= this.#screen.low && band <= this.#screen.high;
  }

  #put(version: Version, pixels: Pixels): void {
    this.#ring[slotOf(version.band)] = version;
    this.#upload(slotOf(version.band) * BAND_ROWS, pixels);
  }

  #takeStock(): void {
    const { low, high } = this.#screen;
    const isAbsent = ({ band, place }: Version): boolean => this.#ring[slotOf(band)]?.place !== place;
    // A world forgets the sites that it has passed, so the bands behind are left as they were painted.
    this.#outdated = this.#wanted.filter(
      (wanted) =>
        isAbsent(wanted) || (wanted.band >= low && this.#ring[slotOf(wanted.band)]?.key !== wanted.key),
    );
    // Sites come and go just off screen, so a band at either edge may be shown while it is painted again.
    this.isReady = !this.#outdated.some(
      (each) => this.#isOnScreen(each) && (isAbsent(each) || (each.band > low && each.band < high - 1)),
    );
  }
}
