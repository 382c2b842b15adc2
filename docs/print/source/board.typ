// Draws the board, and the moves of examples.toml on it.
// Pits are counted in the order of sowing: South's are 0 to 8, and North's 9 to 17.

#import "style.typ": *
#import "labels.typ": south as south-name

#let tuzdyk = "t"

#let read-row(row) = row.split(",").map(field => {
  if field == tuzdyk {
    tuzdyk
  } else if field.ends-with("S") {
    int(field.trim("S"))
  } else {
    (0,) * int(field)
  }
}).flatten()

#let read-position(position) = {
  let (rows, south, north, ..) = position.split(" ")
  let (top-row, bottom-row) = rows.split("/").map(read-row)
  (pits: bottom-row + top-row.rev(), south: int(south), north: int(north))
}

#let start = (pits: (9,) * 18, south: 0, north: 0)

// `sown` lists the pits that get a pebble.
#let example(id) = {
  let entry = toml("../examples.toml").example.find(entry => entry.id == id)
  let before = read-position(entry.before)
  let played = entry.pit - 1
  let count = before.pits.at(played)
  (
    before: before,
    after: read-position(entry.after),
    played: played,
    sown: if count == 1 { (played + 1,) } else { range(played, played + count) },
  )
}

// Where things lie, in millimetres.

#let board-width = 92
#let board-height = 49
#let middle = board-height / 2
#let is-south(pit) = pit < 9
#let pit-number(pit) = calc.rem(pit, 9) + 1
#let pit-x(pit) = 7.6 + 9.6 * if is-south(pit) { pit } else { 17 - pit }
// `depth` runs inwards from the edge of the board at which the pit's player sits.
#let pit-y(pit, depth) = if is-south(pit) { board-height - depth } else { depth }
// Each kazan lies along the opponent's row.
#let south-kazan-y = middle - 2.35
#let north-kazan-y = middle + 2.35

// The pieces.

// A pebble that has just moved is pale, so that it stands out in black and white too.
#let pebble(x, y, radius, moved: false) = {
  let fill = if moved { amber } else { dark-pebble }
  put(x, y, circle(radius: radius * 1mm, fill: fill, stroke: if moved { 0.18mm + ink }))
  put(x - radius / 3, y - radius / 3, circle(radius: radius * 0.26mm, fill: fill.lighten(45%)))
}

// The marks differ as well as the colours, for the same reason.
#let peg(x, y, south: true) = {
  put(x, y, circle(radius: 2.7mm, fill: if south { amber } else { sky }, stroke: 0.3mm + ink))
  if south {
    put(x, y, rotate(45deg, square(size: 2.2mm, stroke: 0.35mm + ink)))
  } else {
    put(x, y, circle(radius: 1mm, fill: ink))
  }
}

#let trough(width, height, fill, stroke) = rect(
  width: width * 1mm,
  height: height * 1mm,
  radius: 50%,
  fill: fill,
  stroke: stroke,
)

#let plank(width, height) = place(box(
  width: width * 1mm,
  height: height * 1mm,
  radius: 3mm,
  fill: wood,
  stroke: 0.35mm + brown,
  clip: true,
  for line in range(int(height / 1.6)) {
    let y = 1.6 * line + calc.sin(line * 2.4)
    let bend = 2 * calc.sin(line * 0.5)
    place(curve(
      stroke: 0.16mm + grain,
      curve.move(point(0, y)),
      curve.cubic(point(30, y + bend), point(60, y - bend), point(92, y + 0.6)),
    ))
  },
))

#let rims = (
  plain: 0.22mm + brown,
  played: 0.7mm + dark-amber,
  last: (..pen(ink, 0.6), dash: (0mm, 1.1mm)),
)

#let draw-pit(pit, count, x, rim: "plain", sown: false) = {
  let y(depth) = pit-y(pit, depth)
  let fill = if rim == "played" { pale-amber } else { hollow }
  put(x, y(10.8), trough(7.4, 12.6, fill, rims.at(rim)))
  if count == tuzdyk {
    peg(x, y(10.8), south: not is-south(pit))
  } else {
    for index in range(count) {
      let is-last = index == count - 1
      let across = if calc.odd(index) { 1.13 } else if is-last { 0 } else { -1.13 }
      pebble(x + across, y(6.5 + 2.16 * calc.quo(index, 2)), 1.03, moved: sown and is-last)
    }
  }
}

#let draw-figures(pit, count) = {
  put(pit-x(pit), pit-y(pit, 18.7), text(2.5mm)[#pit-number(pit)])
  if count not in (0, tuzdyk) {
    put(pit-x(pit), pit-y(pit, 2.4), text(3.3mm, weight: "bold")[#count])
  }
}

// A kazan fills from its owner's left, and its last `won` pebbles have just come.
#let draw-kazan(count, south: true, won: 0) = {
  let y = if south { south-kazan-y } else { north-kazan-y }
  let x(along) = if south { along } else { board-width - along }
  let (fill, edge) = if south { (pale-amber, dark-amber) } else { (pale-sky, dark-sky) }
  put(board-width / 2, y, trough(84.2, 4.1, fill, 0.3mm + edge))
  if count > 0 {
    put(x(7.8), y, text(3.3mm, weight: "bold")[#count])
  }
  for index in range(count) {
    let across = if calc.odd(index) { 0.82 } else { -0.82 }
    pebble(x(11.6 + 1.64 * calc.quo(index, 2)), y + across, 0.74, moved: index >= count - won)
  }
}

// Unless it is `whole`, the board is cut down to South's row.
#let board(position, whole: true, played: none, last: none, sown: (), won: 0, marks: none) = {
  let height = if whole { board-height } else { 21 }
  let pieces = {
    if whole {
      draw-kazan(position.south, won: won)
      draw-kazan(position.north, south: false)
    }
    for pit in range(if whole { 18 } else { 9 }) {
      let count = position.pits.at(pit)
      let rim = if pit == played { "played" } else if pit == last { "last" } else { "plain" }
      draw-pit(pit, count, pit-x(pit), rim: rim, sown: pit in sown)
      draw-figures(pit, count)
    }
    marks
  }
  canvas(board-width, height, {
    plank(board-width, height)
    place(dy: (height - board-height) * 1mm, pieces)
  })
}

// The moves.

// One hop from each pit to the next. Between the rows it swings round the end of the kazans.
#let hop(from, to) = {
  let (from-y, to-y) = (pit-y(from, 13.2), pit-y(to, 13.2))
  let points = range(1, 15).map(step => {
    let part = step / 16
    let lift = calc.sin(part * 180deg)
    let x = pit-x(from) + part * (pit-x(to) - pit-x(from))
    if from-y == to-y {
      (x, pit-y(from, 13.2 + 2 * lift))
    } else {
      (x + 5.6 * calc.sqrt(lift), from-y + part * (to-y - from-y))
    }
  })
  arrow(points, red, 0.45)
}

#let before(id, whole: true) = {
  let move = example(id)
  let hops = for pit in range(move.played, move.sown.last()) { hop(pit, pit + 1) }
  board(move.before, whole: whole, played: move.played, last: move.sown.last(), marks: hops)
}

// At atsyrau, South's row is ringed, and the final score is added up over North's empty one.
#let sweep(position) = if position.pits.slice(9).all(count => count == 0) {
  let rest = position.pits.sum()
  let sum = text(4.2mm)[#south-name: *#position.south + #text(red)[#rest] = #(position.south + rest)*]
  let ring = rect(width: 86.6mm, height: 6.8mm, radius: 2.5mm, stroke: pen(red, 0.5))
  put(board-width / 2, pit-y(0, 7.4), ring)
  put(board-width / 2, 10.8, box(fill: white, stroke: pen(red, 0.5), radius: 2.5mm, inset: 2.4mm, sum))
}

#let after(id, whole: true) = {
  let move = example(id)
  let last = move.sown.last()
  let won = move.after.south - move.before.south
  let winnings = if won > 0 {
    let x = 15.6 + 0.82 * move.after.south
    let gain = text(2.9mm, white, weight: "bold")[+#won]
    put(x, south-kazan-y, box(fill: red, radius: 2mm, inset: (x: 1.1mm, y: 0.8mm), gain))
  }
  let marks = winnings + sweep(move.after)
  board(move.after, whole: whole, last: last, sown: move.sown, won: won, marks: marks)
}

// The pit that made three in vain, crossed, beside the tuzdyk that bars it if there is one.
#let barred(id) = {
  let move = example(id)
  let pits = move.after.pits
  let last = move.sown.last()
  let shown = range(18).filter(pit => pits.at(pit) == tuzdyk) + (last,)
  let width = 3.4 + 9.6 * shown.len()
  let pieces = for (column, pit) in shown.enumerate() {
    let x = 6.5 + 9.6 * column
    put(x, 19.8, text(4mm, weight: "bold")[#pit-number(pit)])
    if pit == last {
      draw-pit(pit, pits.at(pit), x, rim: "last", sown: true)
      polyline(((x - 1.7, 11.3), (x + 1.7, 14.7)), pen(red, 0.8))
      polyline(((x + 1.7, 11.3), (x - 1.7, 14.7)), pen(red, 0.8))
    } else {
      // Whichever row the tuzdyk is in, it stands level with the barred pit.
      draw-pit(last, 0, x)
      peg(x, 10.8, south: not is-south(pit))
    }
  }
  canvas(width, 19.5, {
    plank(width, 19.5)
    place(dy: -3mm, pieces)
  })
}
