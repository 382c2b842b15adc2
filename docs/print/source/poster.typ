// The poster of the rules. Its type is large enough to be shrunk from A3 to A4.

#import "labels.typ": *
#import "board.typ": *
#import "props.typ": *
#import language + ".typ": controls, poster as words, translated

#show: sheet.with(title: message("togyzkumalak"), paper: "a3", margin: (x: 13mm, top: 11mm, bottom: 12mm), size: 12.5pt)

#let divider = block(above: 2.6mm, below: 2.6mm, line(length: 100%, stroke: 0.3mm + grain))

#let named-board = {
  let name(x, y, body) = put(x, y, text(2.9mm, body))
  let drawing = board(start, marks: {
    name(board-width / 2, south-kazan-y, words.south-kazan)
    name(board-width / 2, north-kazan-y, words.north-kazan)
  })
  // The names of the parts stand to the left, each with a line to its part.
  let callout(y, to, body) = {
    place(dy: (y - 10) * 1mm, box(width: 41mm, height: 20mm, align(right + horizon, body)))
    polyline(((43, y), to), pen(ink, 0.3))
  }
  canvas(184, 86, {
    place(dx: 47mm, dy: 7mm, zoom(147%, drawing))
    put(114.5, 2.6, words.north-row)
    put(114.5, 83.4, words.south-row)
    for x in (52, 163) {
      arrow(((x + 14, 2.6), (x, 2.6)), dark-sky, 0.8)
      arrow(((x, 83.4), (x + 14, 83.4)), dark-amber, 0.8)
    }
    callout(19, (52.7, 19), words.pit)
    callout(39.5, (52.7, 39.5), words.kazan)
    callout(56, (55.8, 51.8), words.number)
    callout(69.5, (55.2, 69.5), words.pebble)
  })
}

#let goal = panel({
  set align(center)
  heading(words.goal-title)
  block(above: 4mm, below: 3mm, text(66pt, dark-amber, weight: "bold")[82])
  strong(words.goal-share)
  // All 162 pebbles, of which the winner's are pale.
  block(spacing: 3.5mm, canvas(67.5, 15, for index in range(162) {
    pebble(1.25 + 2.5 * calc.quo(index, 6), 1.25 + 2.5 * calc.rem(index, 6), 1.08, moved: index < 82)
  }))
  words.goal
})

#let rule-columns = (1fr, board-width * 1mm, 8mm, board-width * 1mm)
#let leads-to = canvas(8, 4, arrow(((1.6, 2), (5.2, 2)), brown, 0.8))

#let rule(explanation, id, whole: true) = block(spacing: 2.6mm, grid(
  columns: rule-columns,
  align: horizon,
  pad(right: 4mm, explanation), before(id, whole: whole), leads-to, after(id, whole: whole),
))

#let ban(id, reason) = grid(columns: 2, gutter: 3mm, align: horizon, barred(id), reason)

#grid(
  columns: (1fr, auto, 1fr),
  align: center + horizon,
  row-gutter: 4.5mm,
  zoom(110%, horns(amber)),
  text(46pt, brown, weight: "bold", message("togyzkumalak")),
  zoom(110%, horns(sky)),
  grid.cell(colspan: 3, text(15pt, words.subtitle)),
)

#v(1fr)
#grid(columns: (auto, 1fr), gutter: 6mm, align: horizon, named-board, goal)
#v(1fr)
#divider
#block(spacing: 2.6mm, grid(
  columns: rule-columns,
  align: center,
  none, text(11pt, words.before), none, text(11pt, words.after),
))
#rule(numbered(1, words.sow-title) + words.sow, "sow", whole: false)
#rule(words.lone, "lone", whole: false)
#divider
#rule(numbered(2, words.capture-title) + words.capture, "capture")
#divider
#rule(numbered(3, words.tuzdyk-title) + words.tuzdyk, "tuzdyk")
#block(spacing: 2.6mm, grid(
  columns: (54mm, 1fr, 0.8fr, 1.15fr),
  gutter: 4mm,
  align: horizon,
  text(red, weight: "bold", words.bans),
  ban("ban-second", words.ban-second),
  ban("ban-ninth", words.ban-ninth),
  ban("ban-same-number", words.ban-same-number),
))
#divider
#rule(numbered(4, words.end-title) + words.end, "end")
#divider
#v(1fr)
#grid(
  columns: (auto, 1fr, auto, 1.5fr),
  gutter: 4mm,
  align: horizon,
  zoom(90%, button-box(controls.names, controls.pause)),
  heading(words.buttons-title) + words.buttons,
  zoom(90%, die-and-cards),
  heading(words.chance-title) + words.chance,
)
#place(bottom + center, dy: 5.5mm, text(9pt, brown, translated))
