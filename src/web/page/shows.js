// Where the animations stand at a moment.

/**
 * Those that are not over, each with how far it has come.
 * @type {(scene: TimedScene, time: number) => RunningShow[]}
 */
export function showsAt(scene, time) {
  // The program tells a moment later what follows the last one.
  const isMoreToCome = scene.choice === null && scene.game.occasion === "game";
  const held = isMoreToCome ? scene.shows.at(-1) : undefined;
  const unfinished = scene.shows.filter((show) => time < show.end || show === held);
  return unfinished.map((show) => {
    const share = progress(time, show.start, show.end);
    return { show, second: mix(show.firstSecond, show.length, share) };
  });
}

/**
 * What the plan of a running sowing has: nothing with a die or the cards.
 * @type {(running: RunningShow | undefined) => { caption: string | null, lit: PlaceIndex[], newTuzdyks: PlaceIndex[] }}
 */
export function marksOf(running) {
  if (running?.show.subject.kind !== "pebbles") {
    return { caption: null, lit: [], newTuzdyks: [] };
  }
  const { second } = running;
  const { captions, glows, newTuzdyks } = running.show.subject;
  return {
    caption: captions.findLast(([, at]) => at <= second)?.[0] ?? null,
    lit: glows.filter(([, start, end]) => start <= second && second < end).map(([place]) => place),
    newTuzdyks: newTuzdyks.filter(([, at]) => at <= second).map(([place]) => place),
  };
}

/**
 * From 0 at the start to 1 at the end.
 * @type {(time: number, start: number, end: number) => number}
 */
export function progress(time, start, end) {
  return time >= end ? 1 : Math.max(0, (time - start) / (end - start));
}

/** @type {(from: number, to: number, share: number) => number} */
export function mix(from, to, share) {
  return from + (to - from) * share;
}

/** @type {(share: number) => number} */
export function eased(share) {
  return (1 - Math.cos(Math.PI * share)) / 2;
}
