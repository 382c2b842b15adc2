// Paints the pebbles on a canvas over the board, wherever the style sheet has put its hollows.

import { wantsStillness } from "./dom.js";
import { arranged, between, flightsOf, HAND, handAt, standAt } from "./flights.js";
import { pack } from "./packing.js";
import { eased, mix, progress } from "./shows.js";

/**
 * @import { Flight, Piles, Point, Spot } from "./flights.js"
 * @import { Packing } from "./packing.js"
 * @typedef {Point & { radius: number, height: number }} Pose Its height is 0 on the wood, and 1 in the hand
 * @typedef {Point & { width: number, height: number }} Area From its middle
 * @typedef {{ element: HTMLElement, isStore: boolean, isNear: boolean }} Hollow
 */

const COLOURS = {
  kazakh: ["#f7efdc", "#efdfba", "#eeeae2", "#f3e6c8"],
  cups: ["#5fcfb4", "#f2766b", "#f7d774", "#f1ece0", "#7fa9f5", "#bf97ee"],
  trough: ["#b9c09a", "#d3cfa8", "#a9b596", "#c6c2a6"],
};
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** A pebble in the hand is nearer to the eye. */
const SIZE_IN_HAND = 1.2;
const USUAL_HANDFUL = 6;
/** So many fill a kazan from end to end, and win. */
const IN_TWO_ROWS = 82;
/** Of the way that is left, what a pebble rolls in one frame as its pile changes. */
const ROLL = 0.3;
/** In pixels. A sprite is twice as wide as its pebble, for the shadow. */
const SPRITE_RADIUS = 40;

export class PebblePainter {
  #canvas;
  #style;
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
  /** @type {Map<string, Packing>} */
  #packings = new Map();
  /** Whether all that was last painted had come to rest. */
  isSettled = true;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {BoardStyle} style
   * @param {Hollow[]} hollows By place
   */
  constructor(canvas, style, hollows) {
    this.#canvas = canvas;
    this.#style = style;
    this.#hollows = hollows;
    this.#sprites = COLOURS[style].map(sprite);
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
    this.#packings.clear();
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
    const hand = (second) => handAt(plan, second, (place) => this.#handOver(place));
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
    const hollow = this.#hollows[spot.place];
    if (hollow === undefined) {
      const radius = SIZE_IN_HAND * this.#packing(0, USUAL_HANDFUL).radius;
      const [distance, angle] = [1.12 * radius * Math.sqrt(spot.index + 0.5), GOLDEN_ANGLE * spot.index];
      return { x: hand.x + distance * Math.cos(angle), y: hand.y + distance * Math.sin(angle), radius, height: 1 };
    }
    const area = this.#area(spot.place);
    const { radius, spots } = this.#packing(spot.place, spot.count);
    const { x: across = 0, y: along = 0 } = spots[spot.index] ?? {};
    const outwards = hollow.isNear ? along : -along;
    const [x, y] = this.#isKazan(spot.place) ? [-outwards, across] : [across, outwards];
    return { x: area.x + x, y: area.y + y, radius, height: 0 };
  }

  /** @type {(place: PlaceIndex) => boolean} */
  #isKazan(place) {
    return this.#style === "kazakh" && this.#hollows[place]?.isStore === true;
  }

  /** @type {(place: PlaceIndex, count: number) => Packing} */
  #packing(place, count) {
    const key = `${place} ${count}`;
    const area = this.#area(place);
    const [across, length] = this.#isKazan(place) ? [area.height, area.width] : [area.width, area.height];
    const width = Math.min(across, length) - 1;
    const pit = this.#area(0);
    const usualRadius = this.#isKazan(place) ? length / (IN_TWO_ROWS + 6) : Math.min(pit.width, pit.height) / 5.4;
    const largestRadius = Math.min(width / 4.3, usualRadius);
    const outline = { width, length: length - 1, largestRadius, isFromMiddle: this.#style !== "kazakh" };
    const packing = this.#packings.get(key) ?? pack(outline, count);
    this.#packings.set(key, packing);
    return packing;
  }

  /**
   * By a pit's inner end, which pebbles fill last.
   * @type {(place: PlaceIndex) => Point}
   */
  #handOver(place) {
    const { x, y, height } = this.#area(place);
    const hollow = this.#hollows[place];
    return { x, y: hollow?.isStore ? y : y + (hollow?.isNear ? -0.45 : 0.45) * height };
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
    const lifted = [...poses.values()].filter(({ height }) => height > 0);
    const inOrder = [...poses].sort(([, one], [, other]) => one.height - other.height || one.y - other.y);
    for (const [pebble, pose] of inOrder) {
      if (pose.height > 0 && lifted.length > 0) {
        drawShadows(context, lifted.splice(0));
      }
      const { x, y, radius } = pose;
      const image = this.#sprites[pebble % this.#sprites.length];
      if (image !== undefined) {
        context.drawImage(image, x - 2 * radius, y - 2 * radius, 4 * radius, 4 * radius);
      }
    }
  }
}

/** @type {(from: Pose, to: Pose, share: number) => Pose} */
function inArc(from, to, share) {
  const { x, y } = between(from, to, eased(share));
  const height = Math.sin(Math.PI * share);
  const radius = mix(from.radius, to.radius, share);
  return {
    x,
    y: y - height * radius,
    radius: radius * (1 + 0.2 * height),
    height: mix(from.height, to.height, share) + height / 2,
  };
}

/**
 * On the board and on all that lies there. They are one shape, so that a handful's is no darker than a pebble's.
 * @type {(context: CanvasRenderingContext2D, lifted: Pose[]) => void}
 */
function drawShadows(context, lifted) {
  context.beginPath();
  for (const { x, y, radius, height } of lifted) {
    const at = { x: x + 0.7 * radius * height, y: y + 1.6 * radius * height };
    context.moveTo(at.x + radius, at.y);
    context.arc(at.x, at.y, 1.05 * radius, 0, 2 * Math.PI);
  }
  context.fillStyle = "#0004";
  context.fill();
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
