// The colours, the type and the ornament that both sheets share.

#let ink = rgb("#33200f")
#let brown = rgb("#7a4a21")
#let wood = rgb("#ecd0a2")
#let grain = rgb("#e2c08b")
#let dark-pebble = rgb("#54341a")
#let hollow = rgb("#fffaf0")
#let cream = rgb("#fdf5e6")
#let red = rgb("#b3261e")

#let amber = rgb("#ffb13d")
#let pale-amber = rgb("#ffe3ae")
#let dark-amber = rgb("#a85a00")
#let sky = rgb("#6ec1f7")
#let pale-sky = rgb("#d3ecfd")
#let dark-sky = rgb("#14629c")

#let language = sys.inputs.at("language", default: "en")

// What both sheets set for the whole page.
#let sheet(title: none, paper: none, margin: none, size: none, body) = {
  set document(title: title)
  set page(paper: paper, margin: margin)
  set text(font: "Noto Sans", size: size, fill: ink, lang: language)
  set par(leading: 0.52em, spacing: 0.95em)
  show heading: set text(size: 1.3 * size, fill: brown)
  show heading: set block(above: 0em, below: 0.55em)
  context assert(
    counter(page).final() == (1,),
    message: "The sheet has more than one page: shorten " + language + ".typ",
  )
  body
}

// Drawings give their points as (x, y) in millimetres from the top left corner.
#let point(x, y) = (x * 1mm, y * 1mm)

#let canvas(width, height, body) = box(width: width * 1mm, height: height * 1mm, {
  set align(top + left)
  body
})

// Centres something on a point.
#let put(x, y, body) = place(
  dx: x * 1mm - 100mm,
  dy: y * 1mm - 100mm,
  box(width: 200mm, height: 200mm, align(center + horizon, body)),
)

#let pen(paint, width) = (paint: paint, thickness: width * 1mm, cap: "round", join: "round")

#let polyline(points, stroke) = place(curve(
  stroke: stroke,
  curve.move(point(..points.first())),
  ..points.slice(1).map(next => curve.line(point(..next))),
))

#let arrowhead(size, angle, fill) = rotate(angle, polygon.regular(
  vertices: 3,
  size: size * 1mm,
  fill: fill,
))

#let arrow(points, paint, width) = {
  let (from-x, from-y) = points.at(-2)
  let (x, y) = points.last()
  polyline(points, pen(paint, width))
  put(x, y, arrowhead(4.6 * width, calc.atan2(x - from-x, y - from-y) + 90deg, paint))
}

#let zoom(factor, drawing) = scale(factor, reflow: true, drawing)

// The ram's horns (qoshqar muiz) of Kazakh carving.
#let horns(paint) = canvas(20, 12, {
  let spiral = range(61).map(step => {
    let angle = step * 10deg
    let radius = 5 - step * 0.068
    (5 - radius * calc.cos(angle), 5.4 - radius * calc.sin(angle))
  })
  for side in (-1, 1) {
    let horn = ((0, 11.5), ..spiral)
    polyline(horn.map(((x, y)) => (10 + side * x, y)), pen(paint, 0.9))
  }
})

#let numbered(number, title) = heading(grid(
  columns: 2,
  gutter: 0.4em,
  align: horizon,
  circle(radius: 0.68em, inset: 0pt, fill: brown, align(center, text(white, 0.85em)[#number])),
  title,
))

#let panel(body) = block(width: 100%, inset: 0.9em, radius: 0.8em, fill: cream, body)
