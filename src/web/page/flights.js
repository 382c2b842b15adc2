// Which pebble is where, in a show and after it. A pebble is a number, so that it keeps its colour.

import { eased, mix, progress } from "./shows.js";

/** The sower's, which counts as one more place. */
export const HAND = -1;
/** Of a carry's time, what each pebble spends in the air. They leave one after another. */
const SHARE_IN_AIR = 0.6;

/**
 * @typedef {Map<Place, number[]>} Piles
 * @typedef {{ place: Place, index: number, count: number }} Spot Among `count` pebbles in a place
 * @typedef {{ pebble: number, from: Spot, to: Spot, start: number, end: number }} Flight
 * @typedef {{ x: number, y: number }} Point
 */

/**
 * Piles with these counts, for which the fewest pebbles move.
 * @type {(piles: Piles, counts: number[]) => Piles}
 */
export function arranged(piles, counts) {
  const kept = counts.map((count, place) => piles.get(place)?.slice(0, count) ?? []);
  const used = new Set(kept.flat());
  let spare = 0;
  for (const [place, pile] of kept.entries()) {
    while (pile.length < (counts[place] ?? 0)) {
      if (!used.has(spare)) {
        pile.push(spare);
      }
      spare += 1;
    }
  }
  return new Map([...kept.entries(), [HAND, []]]);
}

/** @type {(before: Piles, beats: Beat[]) => Flight[]} */
export function flightsOf(before, beats) {
  const piles = copied(before);
  /** @type {Flight[]} */
  const flights = [];
  /** @type {(from: Place, to: Place, start: number, end: number) => void} */
  const fly = (from, to, start, end) => {
    const source = piles.get(from) ?? [];
    const target = piles.get(to) ?? [];
    const left = topOf(from, source);
    const pebble = source.pop();
    if (pebble !== undefined) {
      target.push(pebble);
      flights.push({ pebble, from: left, to: topOf(to, target), start, end });
    }
  };
  for (const beat of beats) {
    if (beat.kind === "drop") {
      fly(HAND, beat.to, beat.start, beat.end);
    } else if (beat.kind === "lift") {
      for (let lifted = 0; lifted < beat.count; lifted++) {
        fly(beat.from, HAND, beat.start, beat.end);
      }
    } else if (beat.kind === "carry") {
      const inAir = (beat.end - beat.start) * (beat.count > 1 ? SHARE_IN_AIR : 1);
      for (let carried = 0; carried < beat.count; carried++) {
        const start = mix(beat.start, beat.end - inAir, carried / beat.count);
        fly(beat.from, beat.to, start, start + inAir);
      }
    }
  }
  return flights;
}

/**
 * A pebble in the air is in no pile.
 * @type {(before: Piles, flights: Flight[], second: number) => { piles: Piles, inAir: Flight[] }}
 */
export function standAt(before, flights, second) {
  const piles = copied(before);
  const inAir = [];
  for (const flight of flights.filter((flight) => flight.start <= second)) {
    const source = piles.get(flight.from.place) ?? [];
    piles.set(
      flight.from.place,
      source.filter((pebble) => pebble !== flight.pebble),
    );
    if (flight.end <= second) {
      piles.get(flight.to.place)?.push(flight.pebble);
    } else {
      inAir.push(flight);
    }
  }
  return { piles, inAir };
}

/**
 * It is over each place as it lifts there, and as its pebble lands there.
 * @type {(beats: Beat[], second: number, middleOf: (place: Place) => Point) => Point}
 */
export function handAt(beats, second, middleOf) {
  const stops = beats.flatMap((beat) => {
    if (beat.kind === "lift") {
      return [{ place: beat.from, second: beat.end }];
    }
    return beat.kind === "drop" ? [{ place: beat.to, second: beat.end }] : [];
  });
  const last = stops.findLast((stop) => stop.second <= second) ?? stops[0];
  const next = stops.find((stop) => stop.second > second) ?? last;
  if (last === undefined || next === undefined) {
    return { x: 0, y: 0 };
  }
  const share = progress(second, last.second, next.second);
  return between(middleOf(last.place), middleOf(next.place), mix(share, eased(share), 0.3));
}

/** @type {(from: Point, to: Point, share: number) => Point} */
export function between(from, to, share) {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

/** @type {(place: Place, pile: number[]) => Spot} */
function topOf(place, pile) {
  return { place, index: pile.length - 1, count: pile.length };
}

/** @type {(piles: Piles) => Piles} */
function copied(piles) {
  return new Map([...piles].map(([place, pile]) => [place, [...pile]]));
}
