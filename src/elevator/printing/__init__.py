"""The rules card and the score sheet as PDFs, set by Typst."""
