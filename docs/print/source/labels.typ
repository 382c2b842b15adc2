// The program's own words, read from locales/ so that a sheet cannot drift from the screen.

#import "style.typ": *

#let topics = ("common", "games", "board", "ladder", "lessons", "players", "kiosk", "study", "page")
#let locale = topics.map(topic => read("/locales/" + language + "/" + topic + ".ftl")).join("\n")

// Reads only plain messages of one line, with nothing in braces.
#let message(id) = {
  let found = locale.match(regex("(?m)^" + id + " = ([^{\n]+)$"))
  assert(found != none, message: "locales/" + language + " has no plain message " + id)
  found.captures.first()
}

#let south = text(dark-amber, weight: "bold", message("south"))
#let north = text(dark-sky, weight: "bold", message("north"))

#let outlined(fill, radius, body) = box(
  fill: fill,
  radius: radius,
  stroke: 0.5pt + brown,
  inset: (x: 0.35em),
  outset: (y: 0.23em),
  text(0.92em, weight: "bold", body),
)

#let button(id) = outlined(pale-amber, 0.6em, message(id))
#let key(name) = outlined(white, 0.15em, name)
// The spacing keeps two hyphens from being read as one dash.
#let command(line) = box(text(dark-sky, weight: "bold", tracking: 0.06em, line))
