// The same card as card.yaml draws. `--input job=png` gives a page a card, not A4 sheets of nine.
#let frame-colors = (
  Creature: rgb("#3f7d4e"), Spell: rgb("#3b62a8"), Relic: rgb("#a8802f"),
  Place: rgb("#7a5a44"), Event: rgb("#9c3d4a"),
)
#let card-width = 63.5mm
#let card-height = 88.9mm
#set text(font: "Alegreya Sans", top-edge: 0.9em, bottom-edge: -0.3em, number-type: "lining")
#set par(leading: 0pt, spacing: 0pt)

#let put(x, y, body) = place(top + left, dx: x * 1mm, dy: y * 1mm, body)

// Shows body(scale) at the largest scale that fits, as `shrink:` does. Overflow stops the build.
#let shrunk(width, height, least, body, one-line: false) = context {
  let fits(percent) = {
    let size = measure(body(percent / 100), width: if one-line { auto } else { width })
    size.width <= width + 0.01pt and size.height <= height
  }
  let percent = 100
  while not fits(percent) {
    percent -= 2.5
    assert(percent >= least, message: "the text does not fit")
  }
  block(width: width, height: height, align(if one-line { horizon } else { top }, body(percent / 100)))
}

#let card(row) = block(width: card-width, height: card-height, fill: frame-colors.at(row.type), {
  let title(scale) = text(12pt * scale, white, weight: "bold", row.name)
  let cost = align(center + horizon, text(12pt, weight: "bold", row.cost))
  let rules(scale) = stack(
    spacing: 1.4mm * scale,
    text(8.5pt * scale, row.text),
    text(7.5pt * scale, style: "italic", row.flavor),
  )
  put(4, 3.5, shrunk(46mm, 7mm, 70, title, one-line: true))
  put(51.5, 3, circle(radius: 4mm, fill: white, stroke: 0.3mm))
  put(51.5, 3.5, block(width: 8mm, height: 7mm, cost))
  put(4, 12, image(row.art, width: 55.5mm, height: 41.6mm, fit: "cover"))
  put(4, 55, rect(width: 55.5mm, height: 30.5mm, radius: 1.5mm, fill: rgb("#f6f0e0")))
  put(5.5, 56, shrunk(52.5mm, 28.5mm, 80, rules))
})

#let rows = csv("cards.csv", row-type: dictionary)
#if sys.inputs.at("job", default: "pdf") == "png" {
  set page(width: card-width, height: card-height, margin: 0pt)
  rows.map(card).join()
} else {
  let side = (210mm - 3 * card-width) / 2
  let head = (297mm - 3 * card-height) / 2
  let mark(x, y, angle) = place(top + left, line(start: (x, y), angle: angle, length: 4mm, stroke: 0.2pt))
  let cut-marks = for cut in range(4) {
    for y in (head - 5mm, head + 3 * card-height + 1mm) { mark(side + cut * card-width, y, 90deg) }
    for x in (side - 5mm, side + 3 * card-width + 1mm) { mark(x, head + cut * card-height, 0deg) }
  }
  set page("a4", margin: (x: side, y: head - 0.1mm), background: cut-marks)
  for sheet in rows.map(row => (row,) * int(row.count)).flatten().chunks(9) {
    page(grid(columns: 3 * (card-width,), ..sheet.map(card)))
  }
}
