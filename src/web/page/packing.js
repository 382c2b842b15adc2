// How pebbles lie in a hollow with round ends, so that each is seen whole. The window's `packing.rs` says how.

/**
 * @import { Point } from "./flights.js"
 * @typedef {{ width: number, length: number, largestRadius: number, isFromMiddle: boolean }} Outline
 * @typedef {{ radius: number, spots: Point[] }} Packing x is across, and y towards the end that is filled first
 */

/** Of the room that a pebble has, so that no two touch. */
const SIZE_IN_SPOT = 0.97;
/** In radii, where each pebble lies between two of its neighbours. */
const BETWEEN_COLUMNS = 1.733;
/** The more, the slower pebbles shrink. */
const SLOWNESS = 12;
/** The share of a hollow that very many pebbles cover, and the count that covers half of that. */
const FULLEST = 0.65;
const HALF_FULL = 4;
/** In pixels. A board that has no size yet has room for nothing. */
const LEAST_ROOM = 0.2;

/** @type {(outline: Outline, count: number) => Packing} */
export function pack(outline, count) {
  for (let room = wantedRoom(outline, count); room > LEAST_ROOM; room *= 0.99) {
    const spots = spotsOf(outline, count, room);
    if (spots.length === count) {
      return { radius: SIZE_IN_SPOT * room, spots };
    }
  }
  return { radius: 0, spots: [] };
}

/** @type {(outline: Outline, count: number) => number} */
function wantedRoom(outline, count) {
  const { width, length } = outline;
  const fourAbreast = Math.max(LEAST_ROOM, width / 2 / (2 + BETWEEN_COLUMNS) - 0.01);
  const inMiddle = 2 * middleRows(outline, fourAbreast, 1).length;
  const byWidth = fourAbreast * Math.sqrt((inMiddle + SLOWNESS) / (count + SLOWNESS));
  const area = width * (length - width * (1 - Math.PI / 4));
  const byArea = Math.sqrt((FULLEST * area) / Math.PI / (count + HALF_FULL));
  return Math.min(byWidth, byArea, outline.largestRadius / SIZE_IN_SPOT);
}

/**
 * Fewer than `count` if they do not fit with so much room round each.
 * @type {(outline: Outline, count: number, room: number) => Point[]}
 */
function spotsOf(outline, count, room) {
  const pairCount = Math.floor(count / 2);
  const rows = middleRows(outline, room, count).slice(0, pairCount);
  const atWalls = rows.length < pairCount ? wallPairs(outline, room) : [];
  const pairs = [...rows.map((y) => ({ x: room, y })), ...atWalls].slice(0, pairCount);
  const spots = pairs.flatMap(({ x, y }) => [-x, x].map((x) => ({ x, y })));
  const first = firstRow(outline, room);
  if (count % 2 === 1) {
    spots.push({ x: 0, y: first - 2 * room * rows.length });
  }
  const middle = outline.isFromMiddle && atWalls.length === 0 ? (first + (spots.at(-1)?.y ?? 0)) / 2 : 0;
  return spots.map(({ x, y }) => ({ x, y: y - middle }));
}

/**
 * With an odd count, they leave room for the odd pebble.
 * @type {(outline: Outline, room: number, count: number) => number[]}
 */
function middleRows(outline, room, count) {
  const first = firstRow(outline, room);
  return rowsDownTo(count % 2 === 0 ? -first : 3 * room - outline.length / 2, first, room);
}

/**
 * The right one of each, column by column.
 * @type {(outline: Outline, room: number) => Point[]}
 */
function wallPairs(outline, room) {
  const { width, length } = outline;
  const pairs = [];
  for (let column = 1; column < width / 2 / room; column += 1) {
    const x = room * (1 + BETWEEN_COLUMNS * column);
    const rows = rowsDownTo(-length / 2, firstRow(outline, room) - room * (column % 2), room);
    const inside = rows.filter(
      (y) => Math.hypot(x, Math.max(0, Math.abs(y) - (length - width) / 2)) + room <= width / 2,
    );
    if (outline.isFromMiddle) {
      inside.sort((one, other) => Math.abs(one) - Math.abs(other));
    }
    pairs.push(...inside.map((y) => ({ x, y })));
  }
  return pairs;
}

/**
 * It lies against the round end.
 * @type {(outline: Outline, room: number) => number}
 */
function firstRow({ width, length }, room) {
  return (length - width) / 2 + Math.sqrt(Math.max(0, (width / 2 - room) ** 2 - room ** 2));
}

/** @type {(last: number, first: number, room: number) => number[]} */
function rowsDownTo(last, first, room) {
  const length = Math.max(0, Math.floor((first - last) / (2 * room)) + 1);
  return Array.from({ length }, (_, number) => first - 2 * room * number);
}
