// Gives every text on the page that is cut off, spills out of its box, or lies over a store.
(() => {
  const BOXES = "button, label, .pit, .store, .face, .clock, .score > *, .panel, header, #headline, #menu, .cover, #moves, #sidebar";
  const isWithin = (inner, outer, [from, to]) => inner[from] >= outer[from] - 1 && inner[to] <= outer[to] + 1;
  const ACROSS = ["left", "right"];
  const DOWN = ["top", "bottom"];
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

  // A dialog may scroll down, and older moves may scroll out of their list, but never the last.
  const scrollingAxes = (box, element) => {
    if (box.id === "moves") {
      return element.matches("li:last-child > :last-child") ? [] : [ACROSS, DOWN];
    }
    return box.id === "menu" ? [DOWN] : [];
  };

  const fits = (line, element) => {
    // A line's box has room above and below its letters.
    const ink = { left: line.left, right: line.right, top: line.top + line.height / 4, bottom: line.bottom - line.height / 4 };
    let axes = [ACROSS, DOWN];
    for (let box = element.closest(BOXES); box; box = box.parentElement.closest(BOXES)) {
      axes = axes.filter((axis) => !scrollingAxes(box, element).includes(axis));
      if (!axes.every((axis) => isWithin(ink, box.getBoundingClientRect(), axis))) {
        return false;
      }
    }
    const overlaps = (other) => ink.left < other.right && other.left < ink.right && ink.top < other.bottom && other.top < ink.bottom;
    const stores = element.closest("#board, .cover, #moves, #menu") ? [] : [...document.querySelectorAll(".store")];
    return axes.every((axis) => isWithin(ink, screen, axis)) && !stores.some((store) => overlaps(store.getBoundingClientRect()));
  };

  const faults = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const element = text.parentElement;
    if (text.data.trim() !== "" && element.checkVisibility() && !element.closest(".aloud, #speech, #aids, #die, .gain, select")) {
      const range = document.createRange();
      range.selectNodeContents(text);
      if (![...range.getClientRects()].every((line) => fits(line, element))) {
        faults.push(text.data);
      }
    }
  }
  const ruler = document.createElement("canvas").getContext("2d");
  for (const list of [...document.querySelectorAll("select")].filter((it) => it.checkVisibility())) {
    const { fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(list);
    ruler.font = `${fontSize} ${fontFamily}`;
    const room = list.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    faults.push(...[...list.options].map((option) => option.text).filter((text) => ruler.measureText(text).width > room + 2));
  }
  return faults;
})()
