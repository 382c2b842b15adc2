// Which pebble is where, in a show and after it. A pebble is a number, so that it keeps its colour.

import { mix, progress } from "./shows.js";

/** The sower's, which counts as one more place. */
export const HAND = -1;

/**
 * @typedef {Map<PlaceIndex, number[]>} Piles
 * @typedef {{ place: PlaceIndex, index: number, count: number }} Spot Among `count` pebbles in a place
 * @typedef {{ pebble: number, from: Spot, to: Spot, start: number, counts: number, end: number }} Flight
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

/**
 * Gives each flight of the program's plan the pebble that is on top when it leaves.
 * @type {(before: Piles, plan: PagePlan) => Flight[]}
 */
export function flightsOf(before, plan) {
  const piles = copied(before);
  return plan.flights.flatMap((flight) => {
    const [from, to] = [flight.from ?? HAND, flight.to ?? HAND];
    const source = piles.get(from) ?? [];
    const target = piles.get(to) ?? [];
    const left = topOf(from, source);
    const pebble = source.pop();
    if (pebble === undefined) {
      return [];
    }
    target.push(pebble);
    return [{ ...flight, pebble, from: left, to: topOf(to, target) }];
  });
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

/** @type {(plan: PagePlan, second: number, middleOf: (place: PlaceIndex) => Point) => Point} */
export function handAt({ handStops }, second, middleOf) {
  const last = handStops.findLast(([, at]) => at <= second) ?? handStops[0];
  const next = handStops.find(([, at]) => at > second) ?? last;
  if (last === undefined || next === undefined) {
    return { x: 0, y: 0 };
  }
  return between(middleOf(last[0]), middleOf(next[0]), progress(second, last[1], next[1]));
}

/** @type {(from: Point, to: Point, share: number) => Point} */
export function between(from, to, share) {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

/** @type {(place: PlaceIndex, pile: number[]) => Spot} */
function topOf(place, pile) {
  return { place, index: pile.length - 1, count: pile.length };
}

/** @type {(piles: Piles) => Piles} */
function copied(piles) {
  return new Map([...piles].map(([place, pile]) => [place, [...pile]]));
}
