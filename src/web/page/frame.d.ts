// The page's own types. Those of what it is sent, and of what it sends, are in scene.d.ts.

/** South's, then North's. */
type Both<T> = [T, T];

/** The first on a socket is a whole scene. The others have only the parts that changed. */
type SceneChanges = Partial<PageScene> & Pick<PageScene, "seat"> & { time: number };

/** Or the answer to the request of an id; or that the program is about to stop serving. */
type Message = SceneChanges | { answers: number; isDone: boolean } | { farewell: true };

/** With when it was sent. */
type TimedScene = PageScene & { time: number };

type DieShown = Extract<ShowSubject, { kind: "die" }>;
type CardShown = Extract<ShowSubject, { kind: "cards" }>;

/** A show, and how far it has come in its own seconds. */
interface RunningShow {
  show: PageShow;
  second: number;
}

/** A scene at one moment, which is what every part of the page is drawn from. */
interface Frame {
  scene: TimedScene;
  /** What clocks go by. It stands while nothing is heard of the program. */
  clockTime: number;
  /** The program has gone, after the end of its game. */
  hasEnded: boolean;
  /** The one that is running, and then those that wait. */
  shows: RunningShow[];
  /** Null until all has been shown. */
  choice: PageChoice | null;
  /** Whether this page may make that choice now. */
  mayChoose: boolean;
}
