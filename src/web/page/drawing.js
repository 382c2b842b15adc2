// A drawing of the program's, as an SVG.
