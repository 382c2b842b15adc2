// Paints the pebbles on a canvas over the board, wherever the style sheet has put its hollows.

import { wantsStillness } from "./dom.js";
import { arranged, between, flightsOf, HAND, handAt, standAt } from "./flights.js";
import { eased, mix, progress } from "./shows.js";

/**
 * @import { Flight, Piles, Point, Spot } from "./flights.js"
 * @typedef {Point & { radius: number, standsOut?: boolean }} Pose
 * @typedef {Point & { width: number, height: number }} Area From its middle
 * @typedef {{ element: HTMLElement, isStore: boolean, isNear: boolean }} Hollow
 */

const COLOURS = {
  kazakh: ["#f7efdc", "#efdfba", "#eeeae2", "#f3e6c8"],
  cups: ["#5fcfb4", "#f2766b", "#f7d774", "#f1ece0", "#7fa9f5", "#bf97ee"],
};
/** Round an odd pebble, which may lie on others. */
const RIM = "#2e190b";
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** A pebble in the hand is nearer to the eye. */
const SIZE_IN_HAND = 1.15;
/** Of the way that is left, what a pebble rolls in one frame as its pile changes. */
const ROLL = 0.3;
/** In pixels. A sprite is twice as wide as its pebble, for the shadow. */
const SPRITE_RADIUS = 40;

export class PebblePainter {
  #canvas;
  #kind;
  #hollows;
  #sprites;
  /** @type {Area[]} */
  #areas = [];
  /** @type {Piles} */
  #piles = new Map();
  /** @type {{ show: PageShow, before: Piles, flights: Flight[] } | null} */
  #plan = null;
  /** @type {Map<number, Pose>} */
  #poses = new Map();
  /** Whether all that was last painted had come to rest. */
  isSettled = true;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {PageBoard["kind"]} kind
   * @param {Hollow[]} hollows By place
   */
  constructor(canvas, kind, hollows) {
    this.#canvas = canvas;
    this.#kind = kind;
    this.#hollows = hollows;
    this.#sprites = COLOURS[kind].map(sprite);
  }

  /** @type {() => void} */
  measure() {
    const whole = this.#canvas.getBoundingClientRect();
    this.#canvas.width = whole.width * devicePixelRatio;
    this.#canvas.height = whole.height * devicePixelRatio;
    this.#areas = this.#hollows.map(({ element }) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return { x: left - whole.left + width / 2, y: top - whole.top + height / 2, width, height };
    });
    this.#poses.clear();
  }

  /**
   * Gives the count that is to be seen in each place.
   * @type {(atRest: Pebbles, running: RunningShow | undefined) => number[]}
   */
  paint(atRest, running) {
    const counts = (running?.show.before ?? atRest).counts;
    this.isSettled = true;
    /** @type {Flight[]} */
    let landing = [];
    if (running?.show.subject.kind === "pebbles") {
      landing = this.#paintShow(running, running.show.subject).filter((flight) => flight.counts <= running.second);
    } else {
      this.#piles = arranged(this.#piles, counts);
      this.#draw(this.#posesInPiles({ x: 0, y: 0 }));
    }
    return counts.map(
      (_, place) => (this.#piles.get(place)?.length ?? 0) + landing.filter(({ to }) => to.place === place).length,
    );
  }

  /**
   * Gives the flights that are in the air.
   * @type {(running: RunningShow, plan: PagePlan) => Flight[]}
   */
  #paintShow({ show, second }, plan) {
    if (this.#plan?.show !== show) {
      const before = arranged(this.#piles, show.before.counts);
      this.#plan = { show, before, flights: flightsOf(before, plan) };
    }
    const { piles, inAir } = standAt(this.#plan.before, this.#plan.flights, second);
    this.#piles = piles;
    /** @type {(second: number) => Point} */
    const hand = (second) => handAt(plan, second, (place) => this.#area(place));
    const poses = this.#posesInPiles(hand(second));
    for (const flight of wantsStillness() ? [] : inAir) {
      const from = this.#pose(flight.from, hand(flight.start));
      const to = this.#pose(flight.to, hand(flight.end));
      poses.set(flight.pebble, inArc(from, to, progress(second, flight.start, flight.end)));
    }
    this.#draw(poses);
    return inAir;
  }

  /** @type {(hand: Point) => Map<number, Pose>} */
  #posesInPiles(hand) {
    const poses = new Map();
    for (const [place, pile] of this.#piles) {
      for (const [index, pebble] of pile.entries()) {
        const pose = this.#pose({ place, index, count: pile.length }, hand);
        if (place !== HAND) {
          poses.set(pebble, this.#rolledTowards(pose, pebble));
        } else if (!wantsStillness()) {
          poses.set(pebble, pose);
        }
      }
    }
    return poses;
  }

  /** @type {(pose: Pose, pebble: number) => Pose} */
  #rolledTowards(pose, pebble) {
    const last = this.#poses.get(pebble) ?? pose;
    if (wantsStillness() || Math.hypot(last.x - pose.x, last.y - pose.y) < 0.5) {
      return pose;
    }
    this.isSettled = false;
    return { ...pose, ...between(last, pose, ROLL) };
  }

  /** @type {(place: PlaceIndex) => Area} */
  #area(place) {
    return this.#areas[place] ?? { x: 0, y: 0, width: 0, height: 0 };
  }

  /** @type {(spot: Spot, hand: Point) => Pose} */
  #pose(spot, hand) {
    const pit = this.#area(0);
    const radius =
      this.#kind === "kazakh" ? Math.min(pit.width / 4.6, pit.height / 11) : Math.min(pit.width / 5.6, pit.height / 7);
    const hollow = this.#hollows[spot.place];
    if (hollow === undefined) {
      return inHeap(spot, { ...hand, width: 7 * radius, height: 7 * radius }, SIZE_IN_HAND * radius);
    }
    const area = this.#area(spot.place);
    if (this.#kind === "cups") {
      return inHeap(spot, area, radius);
    }
    if (hollow.isStore) {
      const smaller = Math.min(radius, area.height / 4.6, area.width / 56);
      const { along, across } = inPairs(spot, area.width, smaller);
      return { x: area.x + (hollow.isNear ? along : -along), y: area.y + across, radius: smaller };
    }
    const { along, across } = inPairs(spot, area.height - 0.6 * radius, radius);
    const standsOut = across === 0;
    return { x: area.x + across, y: area.y + (hollow.isNear ? -along : along), radius, standsOut };
  }

  /** @type {(poses: Map<number, Pose>) => void} */
  #draw(poses) {
    this.#poses = poses;
    const context = this.#canvas.getContext("2d");
    if (context === null) {
      return;
    }
    context.resetTransform();
    context.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    context.scale(devicePixelRatio, devicePixelRatio);
    context.fillStyle = RIM;
    for (const [pebble, { x, y, radius, standsOut }] of poses) {
      if (standsOut) {
        context.beginPath();
        context.arc(x, y, 1.25 * radius, 0, 2 * Math.PI);
        context.fill();
      }
      const image = this.#sprites[pebble % this.#sprites.length];
      if (image !== undefined) {
        context.drawImage(image, x - 2 * radius, y - 2 * radius, 4 * radius, 4 * radius);
      }
    }
  }
}

/**
 * Two by two from one end, with an odd one alone in the middle. Each layer lies in the gaps of the last.
 * @type {(spot: Spot, length: number, radius: number) => { along: number, across: number }}
 */
function inPairs({ index, count }, length, radius) {
  const pairsInALayer = Math.max(1, Math.floor(length / (2 * radius)));
  const layer = Math.floor(index / 2 / pairsInALayer);
  const pair = Math.floor(index / 2) % pairsInALayer;
  const shift = (layer * 0.62) % 1;
  const step = (2 * radius * (pairsInALayer - 1)) / Math.max(1, pairsInALayer - 1 + shift);
  const isOddOne = index === count - 1 && count % 2 === 1;
  const side = index % 2 === 0 ? -1 : 1;
  return {
    along: -length / 2 + 1.15 * radius + step * (pair + shift),
    across: isOddOne ? 0 : side * radius * (layer % 2 === 0 ? 1 : 1.2),
  };
}

/**
 * In a spiral from the middle, pressed into the area's shape as it grows.
 * @type {(spot: Spot, area: Area, radius: number) => Pose}
 */
function inHeap({ index, count }, area, radius) {
  /** @type {(index: number) => number} */
  const distance = (index) => 1.15 * radius * Math.sqrt(index + 0.4);
  const reach = distance(count - 1);
  const squeeze = Math.min(1, (area.width / 2 - 1.2 * radius) / reach);
  const stretch = Math.min(1 / squeeze, (area.height / 2 - 1.2 * radius) / reach);
  return {
    x: area.x + squeeze * distance(index) * Math.cos(index * GOLDEN_ANGLE),
    y: area.y + stretch * distance(index) * Math.sin(index * GOLDEN_ANGLE),
    radius,
  };
}

/** @type {(from: Pose, to: Pose, share: number) => Pose} */
function inArc(from, to, share) {
  const { x, y } = between(from, to, eased(share));
  const height = Math.sin(Math.PI * share);
  const radius = mix(from.radius, to.radius, share);
  return { x, y: y - height * radius, radius: radius * (1 + 0.2 * height) };
}

/** @type {(colour: string) => HTMLCanvasElement} */
function sprite(colour) {
  const canvas = document.createElement("canvas");
  canvas.width = 4 * SPRITE_RADIUS;
  canvas.height = 4 * SPRITE_RADIUS;
  const context = canvas.getContext("2d");
  if (context === null) {
    return canvas;
  }
  context.setTransform(SPRITE_RADIUS, 0, 0, SPRITE_RADIUS, canvas.width / 2, canvas.height / 2);
  context.arc(0, 0, 1, 0, 2 * Math.PI);
  context.shadowColor = "#000a";
  context.shadowBlur = 0.4 * SPRITE_RADIUS;
  context.shadowOffsetY = 0.15 * SPRITE_RADIUS;
  context.fillStyle = colour;
  context.fill();

  const light = context.createRadialGradient(-0.35, -0.4, 0, -0.15, -0.2, 1.3);
  light.addColorStop(0, "#fffd");
  light.addColorStop(0.35, "#fff0");
  light.addColorStop(0.5, "#21150a00");
  light.addColorStop(1, "#21150aa0");
  context.shadowColor = "transparent";
  context.fillStyle = light;
  context.fill();
  return canvas;
}
