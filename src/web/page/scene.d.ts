// Made from the types in src/web/scene. To make it again, delete it and run the tests.

type ActJson = { step: number, pit: number | null, roll: boolean | null, 
/**
 * From 1 on the left.
 */
card: number | null, };

type Aid = "hint" | "undo";

type AidButton = { aid: Aid, label: string, 
/**
 * It keeps its place while it is not.
 */
isOffered: boolean, };

type BoardStyle = "kazakh" | "cups" | "trough";

type Card = "empty" | "challenge" | "bonus";

type CardFace = { card: Card, sign: string, };

type ChanceTimes = { dieRests: number, 
/**
 * The die's number travels to the score, which changes as it arrives.
 */
numberLeaves: number, numberArrives: number, 
/**
 * The picked card lies face up.
 */
cardSeen: number, 
/**
 * The other two turn after a pause.
 */
othersTurn: number, othersSeen: number, 
/**
 * These three are counted from the offer of the cards.
 */
firstCardDealt: number, betweenCards: number, cardOnItsWay: number, };

type ChoiceOption = { act: ActJson, place: PlaceIndex | null, label: string | null, };

type Dialog = { id: DialogId, 
/**
 * A page lays all dialogs out alike, but for those that leave the board in view.
 */
isBesideBoard: boolean, title: string, 
/**
 * Between the title and the paragraphs.
 */
picture: Drawing | null, paragraphs: Array<string>, 
/**
 * The player whose colour it has.
 */
about: Player | null, 
/**
 * In the order that left and right walk them.
 */
entries: Array<DialogEntry>, selected: number, };

type DialogEntry = { label: string, picture: Drawing | null, key: string, } & ({ "kind": "button", note: string | null, isTicked: boolean, } | { "kind": "field", values: Array<FieldValue>, current: number, });

type DialogId = number;

type Drawing = { size: [number, number], 
/**
 * From back to front.
 */
pieces: Array<Piece>, };

type Due = "move" | "die" | "cards";

type FieldValue = { text: string, 
/**
 * A line about it, where the layout has room.
 */
note: string | null, };

type LastResult = { winner: Player | null, title: string, reason: string, 
/**
 * These two are South's, then North's.
 */
names: [string, string], scores: [number, number], tally: string, };

type ListedMove = { number: number, player: Player, text: string, };

type Occasion = "game" | "gameOver" | "demonstration" | "waiting" | "teaching";

type PageBoard = { style: BoardStyle, 
/**
 * Pits in a row.
 */
width: number, 
/**
 * Whose row is at the bottom.
 */
near: Player, 
/**
 * After all shows.
 */
pebbles: Pebbles, 
/**
 * By place, to be read aloud.
 */
labels: Array<string>, lastMove: PlaceIndex | null, 
/**
 * Whose pits can be played, be it in a game or on the study board.
 */
mover: Player | null, highlight: PlaceIndex | null, ring: PageRing | null, };

type PageChoice = { player: Player, 
/**
 * Whether it is this page's to make.
 */
isOwn: boolean, kind: Due, options: Array<ChoiceOption>, 
/**
 * Among the options. Null where it would give away another screen's hint.
 */
highlight: number | null, 
/**
 * What choosing the highlight would do.
 */
hint: string | null, clock: PageClock | null, };

type PageClock = { allowance: number, expires: number, } | { allowance: number, stoppedAt: number, };

type PageFlight = { from: PlaceIndex | null, to: PlaceIndex | null, start: Second, 
/**
 * When the count of its new place rises.
 */
counts: Second, end: Second, };

type PageGame = { title: string, occasion: Occasion, 
/**
 * What is going on, in one line. It is empty while an act is being shown.
 */
status: string, turn: string, caption: string | null, aim: string, 
/**
 * Null where no score ends the game.
 */
endingScore: number | null, 
/**
 * What a call to the program names, so that a late one is refused.
 */
step: number, 
/**
 * A cloth lies on the board.
 */
isUnderCloth: boolean, 
/**
 * Who has won, if that is a person.
 */
celebrated: Player | null, 
/**
 * Why it is paused, and then some advice.
 */
pause: Array<string> | null, 
/**
 * The stopwatch stands still.
 */
isStopped: boolean, 
/**
 * False for a watcher, and for a seat that only looks on.
 */
plays: boolean, 
/**
 * Which side this page plays, in words.
 */
side: string | null, 
/**
 * The last dialog or pause came or went by somebody else's doing.
 */
isSurprised: boolean, };

type PagePlan = { flights: Array<PageFlight>, handStops: Array<[PlaceIndex, Second]>, 
/**
 * Each is lit from one second to another.
 */
glows: Array<[PlaceIndex, Second, Second]>, newTuzdyks: Array<[PlaceIndex, Second]>, 
/**
 * Each stands until the next.
 */
captions: Array<[string, Second]>, };

type PagePlayer = { name: string, note: string, 
/**
 * The computer's.
 */
face: Drawing | null, dice: number, card: string | null, moveTime: number | null, 
/**
 * The row and the score, to be read aloud.
 */
reading: string, };

type PageRequest = { "choose": ActJson } | { "highlight": ActJson } | { "ask": { step: number, aid: Aid, } } | "hurry" | "openMenu" | { "pick": { dialog: DialogId, item: string, value: number, } } | { "back": DialogId } | "leave";

type PageRing = { place: PlaceIndex, label: string | null, labelPlace: PlaceIndex, };

type PageScene = { 
/**
 * Null for a watcher.
 */
seat: Player | null, words: PageWords, code: WatchingCode | null, game: PageGame, 
/**
 * South's, then North's.
 */
players: [PagePlayer, PagePlayer], board: PageBoard, choice: PageChoice | null, aids: Array<AidButton>, 
/**
 * In the order that they run.
 */
shows: Array<PageShow>, times: ChanceTimes, moves: Array<ListedMove>, news: SpokenNews, result: LastResult | null, menu: Dialog | null, };

type PageShow = { player: Player | null, start: number, end: number, firstSecond: Second, length: Second, before: Pebbles, subject: ShowSubject, };

type PageWords = { language: string, labels: { [key in string]: string }, 
/**
 * These two change as each pebble lands, so they have a # where the page puts their figure.
 */
ahead: string, left: string, };

type Paint = number;

type Pebbles = { 
/**
 * By place.
 */
counts: Array<number>, tuzdyks: Array<PlaceIndex>, };

type Piece = { "kind": "patch", at: [number, number], size: [number, number], corner: number, paint: Paint, } | { "kind": "wood", at: [number, number], size: [number, number], corner: number, } | { "kind": "line", points: Array<[number, number]>, width: number, paint: Paint, } | { "kind": "polygon", points: Array<[number, number]>, paint: Paint, } | { "kind": "pebble", at: [number, number], radius: number, paint: Paint, } | { "kind": "label", at: [number, number], text: string, height: number, paint: Paint, };

type PlaceIndex = number;

type Player = "south" | "north";

type Second = number;

type ShowSubject = { "kind": "pebbles" } & PagePlan | { "kind": "die", value: number, caption: string, } | { "kind": "cards", 
/**
 * A watcher is told only the one that was picked.
 */
cards: Array<CardFace | null>, picked: number, caption: string, };

type SpokenNews = { 
/**
 * Differs for each game.
 */
game: number, start: string, 
/**
 * Of all acts, so that the page can tell which it has read already.
 */
count: number, 
/**
 * One for each of the last acts.
 */
latest: Array<string>, end: string | null, };

type WatchingCode = { url: string, side: number, 
/**
 * Of an SVG.
 */
path: string, };
