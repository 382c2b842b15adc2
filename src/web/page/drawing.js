// A drawing of the program's, as an SVG.

const WOOD = 0x96592e;

/**
 * It is decoration: whatever it shows is also said in words.
 * @type {(drawing: Drawing) => SVGElement}
 */
export function drawingElement({ size: [width, height], pieces }) {
  const svg = shape("svg", { viewBox: `${-width / 2} ${-height / 2} ${width} ${height}`, "aria-hidden": "true" });
  svg.append(...pieces.map(pieceElement));
  return svg;
}

/** @type {(piece: Piece) => SVGElement} */
function pieceElement(piece) {
  const fill = `#${(piece.kind === "wood" ? WOOD : piece.paint).toString(16).padStart(6, "0")}`;
  switch (piece.kind) {
    case "patch":
    case "wood": {
      const [width, height] = piece.size;
      const [x, y] = [piece.at[0] - width / 2, piece.at[1] - height / 2];
      return shape("rect", { x, y, width, height, rx: piece.corner, fill });
    }
    case "line":
      return shape("polyline", { points: piece.points.join(" "), stroke: fill, "stroke-width": piece.width });
    case "polygon":
      return shape("polygon", { points: piece.points.join(" "), fill });
    case "pebble":
      return shape("circle", { cx: piece.at[0], cy: piece.at[1], r: piece.radius, fill });
    case "label": {
      const text = shape("text", { x: piece.at[0], y: piece.at[1], "font-size": piece.height, fill });
      text.textContent = piece.text;
      return text;
    }
  }
}

/** @type {(tag: keyof SVGElementTagNameMap, attributes: Record<string, string | number>) => SVGElement} */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  element.classList.toggle("drawing", tag === "svg");
  return element;
}
