// Draws what lies beside the board: a button box, the die and the cards.

#import "style.typ": *
#import "board.typ": plank

// `names` are written under left, enter and right, and `pause` over the bracket that joins two of them.
#let button-box(names, pause) = canvas(66, 30, {
  let symbols = (
    arrowhead(4.6, -90deg, ink),
    circle(radius: 1.7mm, fill: ink),
    arrowhead(4.6, 90deg, ink),
  )
  place(dy: 7mm, canvas(66, 23, plank(66, 23)))
  polyline(((13, 11), (13, 2.5), (53, 2.5), (53, 11)), pen(red, 0.45))
  put(33, 2.5, box(fill: white, inset: 1.2mm, text(4.2mm, red, weight: "bold", pause)))
  for (index, name) in names.enumerate() {
    let x = 13 + 20 * index
    put(x, 16, circle(radius: 5.6mm, fill: if index == 1 { amber } else { hollow }, stroke: 0.5mm + ink))
    put(x, 16, symbols.at(index))
    put(x, 25.4, text(4.2mm, weight: "bold", name))
  }
})

#let die-and-cards = canvas(30, 30, {
  let card = rect(width: 12mm, height: 17mm, radius: 1.5mm, fill: pale-sky, stroke: 0.35mm + dark-sky)
  let die = square(size: 12mm, radius: 2.4mm, fill: white, stroke: 0.45mm + ink)
  for fan in (-1, 0, 1) {
    put(15 + 6 * fan, 10 + calc.abs(fan), rotate(16deg * fan, card))
  }
  put(21, 11, rotate(16deg, zoom(42%, horns(dark-sky))))
  put(11, 22, rotate(-12deg, die))
  put(11, 22, rotate(-12deg, text(6mm, weight: "bold")[+2]))
})
