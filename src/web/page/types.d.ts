// What the program and the page tell each other. The other end is in src/web/scene and src/web/server/requests.rs.
// Times are readings of the board's stopwatch in seconds, unless they are a show's own.

type Player = "south" | "north";
/** South's, then North's. */
type Both<T> = [T, T];
/** An index among South's pits, North's pits, South's store and North's store. */
type Place = number;

interface Scene {
  /** Null for a watcher. */
  seat: Player | null;
  /** When the message was sent. */
  time: number;
  words: Words;
  code: Code | null;
  game: Game;
  players: Both<PlayerPanel>;
  board: Board;
  choice: Choice | null;
  /** In the order that they run. */
  shows: Show[];
  moves: ListedMove[];
  news: News;
  result: Result | null;
  menu: Menu | null;
}

/** The first on a socket is a whole scene. The others have only the parts that changed. */
type SceneChanges = Partial<Scene> & Pick<Scene, "seat" | "time">;

/** Or the answer to the request of an id; or that the program is about to stop serving. */
type Message = SceneChanges | { answers: number; isDone: boolean } | { farewell: true };

interface Words {
  language: string;
  labels: Record<string, string>;
  you: string;
  /** These two have a # for their figure. */
  ahead: string;
  left: string;
}

/** The QR code for watching. */
interface Code {
  url: string;
  side: number;
  path: string;
}

interface Game {
  title: string;
  occasion: "game" | "gameOver" | "demonstration" | "waiting" | "teaching";
  status: string;
  turn: string;
  caption: string | null;
  aim: string;
  /** Null where no score ends the game. */
  endingScore: number | null;
  hasDice: boolean;
  /** Why it is paused. The stopwatch stands still meanwhile. */
  pause: string | null;
}

interface PlayerPanel {
  name: string;
  nameInMatch: string | null;
  /** The last dialog came or went by somebody else's doing. */
  isSurprised: boolean;
  /** False while the computer plays this side against a person. */
  hasSay: boolean;
  note: string | null;
  /** These two are from after all shows. */
  score: number;
  dice: number;
  card: string | null;
  moveTime: number | null;
  prompt: string | null;
  /** The row and the score, to be read aloud. */
  reading: string;
}

interface Pebbles {
  /** By place. */
  counts: number[];
  /** By owner. */
  tuzdyks: Both<Place | null>;
}

interface Board {
  kind: "kazakh" | "cups";
  /** Pits in a row. */
  width: number;
  /** For a watcher. */
  near: Player;
  /** After all shows. */
  pebbles: Pebbles;
  labels: string[];
  lastMove: Place | null;
}

/** As `POST /act` takes it. */
type Act = { step: number } & ({ pit: number } | { roll: boolean } | { card: number });

interface ChoiceOption {
  act: Act;
  /** A pit has a place, and any other option a label. */
  place: Place | null;
  label: string | null;
}

interface Choice {
  player: Player;
  /** False for the computer's, and in a lesson. */
  isForSeat: boolean;
  kind: "move" | "die" | "cards";
  options: ChoiceOption[];
  highlight: number;
  /** These two are of the highlighted option. */
  hint: string | null;
  ring: { place: Place; label: string | null; labelPlace: Place } | null;
  clock: ({ allowance: number } & ({ expires: number } | { stoppedAt: number })) | null;
}

/** From `start` to `end`, it runs from its own `firstSecond` to its `length`. */
interface Show {
  player: Player | null;
  start: number;
  end: number;
  firstSecond: number;
  length: number;
  before: Pebbles;
  subject: PebblesShown | DieShown | CardShown;
}

interface PebblesShown {
  kind: "pebbles";
  beats: Beat[];
  caption: string | null;
}

interface DieShown {
  kind: "die";
  value: number;
  caption: string;
}

interface CardShown {
  kind: "cards";
  picked: number;
  card: "empty" | "challenge" | "bonus";
  name: string;
  effect: string;
  caption: string;
}

/** In its show's own seconds. */
type Beat = { start: number; end: number } & (
  | { kind: "lift"; from: Place; count: number }
  | { kind: "drop"; to: Place }
  | { kind: "carry"; from: Place; to: Place; count: number }
  | { kind: "claim"; place: Place; owner: Player }
  | { kind: "remark"; text: string }
);

interface ListedMove {
  number: number;
  player: Player;
  text: string;
}

interface News {
  /** Of all sentences so far. */
  count: number;
  latest: string[];
}

interface Result {
  winner: Player | null;
  title: string;
  reason: string;
  names: Both<string>;
  scores: Both<number>;
  tally: string;
}

interface Menu {
  id: number;
  title: string;
  paragraphs: string[];
  /** None while it waits for the other player. */
  entries: MenuEntry[];
  selected: number;
}

type MenuEntry = { key: string; label: string } & (
  | { kind: "button"; note: string | null; isTicked: boolean }
  | { kind: "field"; values: string[]; current: number }
);

/** What a seat's page sends on its socket, as `{ id, request }`. */
type PageRequest =
  | { choose: Act }
  | { highlight: Act }
  | "hurry"
  | "openMenu"
  | { pick: { dialog: number; item: string; value: number } }
  | { back: number }
  | "leave";

// The page's own.

/** A show, and how far it has come in its own seconds. */
interface RunningShow {
  show: Show;
  second: number;
}

/** A scene at one moment, which is what every part of the page is drawn from. */
interface Frame {
  scene: Scene;
  time: number;
  /** What clocks go by. It stands while nothing is heard of the program. */
  clockTime: number;
  /** The program has gone, after the end of its game. */
  hasEnded: boolean;
  /** Whose row is at the bottom. */
  near: Player;
  /** The one that is running, and then those that wait. */
  shows: RunningShow[];
  /** Null until all has been shown. */
  choice: Choice | null;
  /** Whether this page may make that choice now. */
  mayChoose: boolean;
}
