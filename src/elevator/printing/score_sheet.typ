// A line a round, and two boxes a player.

#let data = json(bytes(sys.inputs.content))
#let players = data.names.len()
#let crowded = players > 8

#set document(title: "Elevator · " + data.title, date: none)
#set page(paper: data.paper, flipped: players > 5, margin: 11mm)
#set text(font: "Libertinus Serif", lang: data.language, size: if crowded { 8.5pt } else { 10.5pt })

// A long name is set smaller, and then wraps wherever it must.
#let fitted(words) = layout(room => {
  let size = calc.max(7pt, calc.min(text.size, text.size * 0.98 * (room.width / calc.max(1pt, measure(words).width))))
  let word(each) = if measure(text(size, each)).width > room.width { each.clusters().join(sym.zws) } else { each }
  set par(leading: 0.3em)
  text(size, words.split(" ").map(word).join(" "))
})

#let both = table.cell.with(colspan: 2)
#let small = text.with(if crowded { 7pt } else { 8pt })

#let boxes(box) = if box == none {
  (both(fill: luma(225))[–],)
} else if box.points == none {
  ([#box.bid], [])
} else {
  (
    if box.took == box.bid [#box.bid] else [#strike[#box.bid]#h(2pt)#small[#box.took]],
    [#small(box.points) #h(1fr) *#box.total*],
  )
}

#let cells(line, tall) = if "label" in line {
  (table.cell(colspan: 3, inset: 4pt, emph(fitted(line.label))), ..line.points.map(both))
} else {
  (block(height: tall - 4pt, small[#line.round]), [*#line.cards*], fitted(data.names.at(line.dealer)), ..line.boxes.map(boxes))
}

#let summary(label, values, tall) = (table.cell(colspan: 3, block(height: tall - 4pt, strong(label))), ..values.map(each => both(strong(each))))

#grid(
  columns: (auto, 1fr),
  column-gutter: 8mm,
  align: horizon,
  stack(spacing: 2mm, text(17pt, weight: "bold", tracking: 0.14em)[ELEVATOR], emph(data.title)),
  text(9pt, data.reminder.join(" ")),
)

#context {
  // As tall as one page allows, and never too low to write in.
  let room = (if page.flipped { page.width } else { page.height }) - 58mm
  let tall = calc.max(6.2mm, calc.min(11mm, room / (data.lines.len() + 2)))
  let name(each) = if data.named { strong(fitted(each)) } else { block(width: 100%, height: 7mm, align(left + top, small(each))) }
  table(
    columns: (auto, auto, if data.named { 19mm } else { auto }, ..(1fr, if crowded { 1.15fr } else { 1.7fr }) * players),
    align: center + horizon,
    inset: (x, y) => (x: if crowded { 1.5pt } else { 3pt }, y: 2pt),
    stroke: (x, y) => (left: if x >= 3 and calc.odd(x) or x == 0 { 0.9pt } else { 0.3pt }, y: 0.3pt),
    table.vline(x: 3 + 2 * players, stroke: 0.9pt),
    table.header(
      table.hline(stroke: 0.9pt),
      ..("round", "cards", "dealer").map(each => table.cell(rowspan: 2, small(data.headings.at(each)))),
      ..data.names.map(each => both(inset: 5pt, name(each))),
      ..(data.headings.bid, data.headings.points).map(each => pad(y: 2pt, text(7pt, each))) * players,
      table.hline(stroke: 0.9pt),
    ),
    ..data.lines.map(line => cells(line, tall)).flatten(),
    table.hline(stroke: 0.9pt),
    ..summary(data.headings.total, data.totals, tall),
    ..summary(data.headings.place, data.places, tall),
    table.hline(stroke: 0.9pt),
  )
}
