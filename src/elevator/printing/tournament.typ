// A tournament's seating, with a box for each table, or else its results.

#let data = json(bytes(sys.inputs.content))
#let columns = data.at("headings", default: ()).len()

#set document(title: "Elevator · " + data.title, date: none)
#set page(paper: data.paper, flipped: columns > 11, margin: 14mm)
#set text(font: "Libertinus Serif", lang: data.language, size: if columns > 11 { 10pt } else { 12pt })

// A long word breaks wherever it must.
#let breaking(words) = words.split(" ").map(word => if word.len() > 14 { word.clusters().join(sym.zws) } else { word }).join(" ")

#text(11pt, weight: "bold", tracking: 0.14em)[ELEVATOR] #h(1fr) #data.date
#block(above: 3mm, below: 6mm, text(22pt)[*#data.group* · #data.title])

#if "stages" in data {
  for stage in data.stages {
    block(breakable: stage.tables.len() > 12, below: 7mm, {
      block(sticky: true, text(15pt, strong(stage.title)))
      table(
        columns: (1fr,) * calc.min(4, calc.max(3, stage.tables.len())),
        inset: 3mm,
        stroke: none,
        ..stage.tables.map(each => table.cell(
          stroke: 0.6pt,
          breakable: false,
          stack(spacing: 2.4mm, emph(each.title), ..each.names.map(name => strong(breaking(name)))),
        )),
      )
    })
  }
} else {
  table(
    columns: (auto, 1fr, ..(auto,) * (columns - 2)),
    align: (x, y) => horizon + if x == 1 { left } else { center },
    stroke: (x, y) => (bottom: if y == 0 { 0.9pt } else { 0.3pt }),
    table.header(..data.headings.map(each => text(9pt, each))),
    ..data.rows.map(row => row.map(cell => {
      let shown = if type(cell) == str { breaking(cell) } else if cell == none [–] else [#cell]
      if row.first() == 1 { strong(shown) } else { shown }
    })).flatten(),
  )
  text(9pt, data.note)
}
