// The teacher's quick start.

#import "labels.typ": *
#import "board.typ": after, before
#import "props.typ": button-box
#import language + ".typ": controls, teacher as words, translated

#let title = message("togyzkumalak") + ": " + words.title
#show: sheet.with(title: title, paper: "a4", margin: (x: 13mm, y: 12mm), size: 10pt)
#set par(leading: 0.6em)
#set enum(numbering: number => text(dark-amber, weight: "bold")[#number.], spacing: 0.9em)
#set list(marker: text(dark-amber)[•], spacing: 0.9em)

#let divider = {
  v(1fr)
  block(spacing: 2.2mm, line(length: 100%, stroke: 0.3mm + grain))
  v(1fr)
}

#let section(title, body) = heading(title) + body

#let keys = grid(
  columns: 4,
  column-gutter: 2mm,
  row-gutter: 2.6mm,
  align: (left, center, center, center),
  none, ..controls.names.map(name => text(0.9em, name)),
  south, key[A], key[S], key[D],
  north, key[J], key[K], key[L],
)

#let plan = grid(
  columns: (auto, 1fr),
  column-gutter: 3mm,
  row-gutter: 0.9em,
  align: (right, left),
  ..words.plan.map(((minutes, step)) => (text(dark-amber, weight: "bold", minutes), step)).flatten(),
)

#grid(
  columns: (auto, 1fr),
  gutter: 4mm,
  align: horizon,
  horns(amber),
  stack(
    spacing: 3.4mm,
    text(24pt, brown, weight: "bold", message("togyzkumalak")),
    text(12pt, words.title),
  ),
)
#divider
#grid(
  columns: (1fr, auto),
  gutter: 7mm,
  section(words.start-title, words.start),
  align(center, stack(spacing: 3.5mm, zoom(72%, button-box(controls.names, controls.pause)), keys)),
)
#divider
#section(words.plan-title, plan)
#divider
#grid(
  columns: (1fr, auto),
  gutter: 5mm,
  align: horizon,
  section(words.rules-title, words.rules),
  block(width: 60mm, align(center, zoom(65%, before("capture")) + text(0.85em, words.picture))),
)
#divider
#grid(
  columns: (1.25fr, 1fr),
  gutter: 7mm,
  section(words.club-title, words.club),
  section(words.exhibition-title, words.exhibition),
)
#v(2fr)
#panel(section(words.trouble-title, words.trouble))
#place(bottom + center, dy: 5mm, text(7pt, brown, translated))
