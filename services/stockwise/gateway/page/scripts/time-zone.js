// Learns the one time zone that every screen uses.

import * as api from "./api.js";
import { useTimeZone } from "./words.js";

const PATIENCE_MS = 3000;

let asked = {};

/** Returns what a person's first screen should wait for, which is not long: Audit must open while a database is down. */
export function learnTimeZone(me) {
  // Asked at every screen, since a first import brings the zone with it.
  const learning = api.get("time-zone").then(({ time_zone }) => useTimeZone(time_zone), () => {});
  if (asked.of !== me) {
    const own = (asked = { of: me });
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    own.waiting = Promise.race([learning, patience]).then(() => (own.waiting = null));
  }
  return asked.waiting;
}
