// One landscape sheet that folds into a four-panel concertina. The panels start at the sheet's own
// top left corner, so that only two edges need tearing.

#let data = json(bytes(sys.inputs.content))

// These fit A4, which is the shorter, and Letter, which is the narrower.
#let (panel-width, panel-height) = (64mm, 168mm)
// Printers cannot reach the last 5 mm of the sheet.
#let (side, head, foot) = (6mm, 7mm, 5.5mm)
#let (width, height) = (panel-width - 2 * side, panel-height - head - foot)
#let smallest = 7pt

#set document(title: "Elevator · " + data.rules, date: none)
#set page(paper: data.paper, flipped: true, margin: 0pt)
#set text(font: "Libertinus Serif", lang: data.language, size: 9pt, hyphenate: false)
#set par(leading: 0.48em, spacing: 0pt)

#let masthead = align(center, {
  let floors = (1, 2, 3, 4, 3, 2, 1)
  let lamp(place, floor) = circle(
    radius: 2.7mm,
    inset: 0pt,
    stroke: 0.5pt,
    fill: if place == 3 { black },
    align(center + horizon, text(9pt, weight: "bold", fill: if place == 3 { white } else { black }, str(floor))),
  )
  stack(
    spacing: 2.4mm,
    stack(dir: ltr, spacing: 1.5mm, ..floors.enumerate().map(each => lamp(..each))),
    text(21pt, weight: "bold", tracking: 0.14em)[ELEVATOR],
    text(9pt, style: "italic", data.tagline),
    stack(spacing: 1.2pt, line(length: 100%, stroke: 0.8pt), line(length: 100%, stroke: 0.3pt)),
    text(9pt, weight: "bold", data.rules),
  )
})

#let title(words) = block(
  width: 100%,
  inset: (bottom: 0.3em),
  stroke: (bottom: 0.5pt),
  text(1.08em, weight: "bold", tracking: 0.05em, upper(words)),
)

#let item(each) = if type(each) == str {
  each
} else if type(each) == array {
  each.join(" ")
} else if "word" in each {
  par(hanging-indent: 0.8em)[*#each.word* · #each.meaning]
} else {
  let (headings, ..rows) = each.table
  table(
    columns: if headings.len() == 3 { (1fr,) * 3 } else { (auto, auto, auto, 1fr) },
    align: center + horizon,
    inset: (x: 0.22em, y: 0.3em),
    stroke: (_, y) => (bottom: if y == 0 { 0.5pt } else { 0.2pt }),
    ..headings.map(strong),
    ..rows.flatten(),
  )
}

// Each piece is the gap above it, in ems, and something that is never split between panels.
#let pieces(keep-sections, extras) = {
  ((0, masthead),)
  for (name, items) in data.sections + data.extras.slice(0, extras) {
    let (first, ..rest) = items.map(item)
    let together = if keep-sections { rest } else { () }
    ((1.5, stack(spacing: 0.85em, title(name), first, ..together)),)
    rest.slice(together.len()).map(each => (0.85, each))
  }
}

#let sized(size, keep-sections, extras) = pieces(keep-sections, extras).map(((gap, body)) => {
  let piece = block(width: width, text(size, body))
  (gap * size, piece, measure(piece).height)
})

#let tallness(panel) = panel.map(((gap, _, tall)) => gap + tall).sum() - panel.first().first()

#let fits(pieces) = {
  let panels = ((),)
  for piece in pieces {
    if tallness(panels.last() + (piece,)) > height { panels.push(()) }
    panels.last().push(piece)
  }
  panels.len() <= 4 and panels.all(panel => tallness(panel) <= height)
}

// The most even way to share the pieces among so many panels, and how uneven it is.
#let shared(pieces, count) = {
  let best = (float.inf, ())
  for cut in if count == 1 { (pieces.len(),) } else { range(1, pieces.len() - count + 2) } {
    let panel = pieces.slice(0, cut)
    if tallness(panel) > height { break }
    let (cost, rest) = if count == 1 { (0, ()) } else { shared(pieces.slice(cut), count - 1) }
    cost += calc.pow(tallness(panel) / height, 2)
    if cost < best.first() { best = (cost, (panel, ..rest)) }
  }
  best
}

// The largest type that fits. Sections stay whole unless that would make it small.
// If even the smallest does not fit, the extras go one by one, from the last.
#let panels() = {
  let extras = range(data.extras.len(), -1, step: -1).find(count => fits(sized(smallest, false, count)))
  assert(extras != none, message: "The rules do not fit on the card.")
  for (least, keep-sections) in ((8.25pt, true), (smallest, false)) {
    for quarters in range(42, int(least / 0.25pt) - 1, step: -1) {
      let pieces = sized(quarters * 0.25pt, keep-sections, extras)
      if fits(pieces) { return shared(pieces, 4).last() }
    }
  }
}

#let mark(words) = box(fill: white, inset: 3pt, text(smallest, tracking: 0.12em, words))
#let centred(x, y, body) = place(dx: x - 30mm, dy: y - 30mm, box(width: 60mm, height: 60mm, align(center + horizon, body)))
#let crease = (thickness: 0.4pt, dash: "dotted")
#let tear = (thickness: 0.7pt, dash: "dashed")

#context for (number, panel) in panels().enumerate() {
  place(dx: number * panel-width + side, dy: head, stack(..panel.map(((gap, piece, _)) => (gap, piece)).flatten().slice(1)))
}

#for number in (1, 2, 3) {
  place(dx: number * panel-width, line(angle: 90deg, length: panel-height, stroke: crease))
  centred(number * panel-width, panel-height / 2, rotate(-90deg, mark(data.folding.fold)))
}
#place(dx: 4 * panel-width, line(angle: 90deg, length: 100%, stroke: tear))
#centred(4 * panel-width, panel-height / 2, rotate(-90deg, mark(data.folding.tear)))
#place(dy: panel-height, line(length: 100%, stroke: tear))
#centred(2.5 * panel-width, panel-height, mark(data.folding.tear))

#place(dx: 10mm, dy: panel-height + 7mm, grid(
  columns: (42mm, 190mm),
  curve(
    stroke: 0.8pt,
    curve.move((0mm, 4mm)),
    ..((8, 0), (16, 4), (24, 0), (32, 4), (32, 23), (24, 19), (16, 23), (8, 19), (0, 23), (0, 4)).map(((x, y)) => curve.line((x * 1mm, y * 1mm))),
    ..((8, 0), (16, 4), (24, 0)).map(((x, y)) => (curve.move((x * 1mm, y * 1mm)), curve.line((x * 1mm, (y + 19) * 1mm)))).flatten(),
  ),
  stack(
    spacing: 2.4mm,
    text(11pt, weight: "bold", data.folding.title),
    enum(spacing: 1.8mm, tight: false, ..data.folding.steps),
    emph(data.folding.hint),
  ),
))
