// Both read the types from the codebook, so they fit any design.

export const LOAD_R = String.raw`# Loads every table into the list "study", with base R alone:
#   source("load.R", chdir = TRUE)
#   aggregate(share ~ participant_id, study$matches, mean)

read_cells <- function(name) {
  path <- paste0(name, ".csv")
  bytes <- readBin(path, "raw", file.size(path))[-(1:3)] # Without the byte-order mark.
  # R would read a carriage return as a newline, so it passes as a byte that UTF-8 never uses.
  spare <- as.raw(0xfe)
  bytes[grepRaw("\r", bytes, fixed = TRUE, all = TRUE)] <- spare
  file <- rawConnection(bytes)
  on.exit(close(file))
  read <- function(...) scan(file, ..., sep = ",", quote = "\"", na.strings = character(), quiet = TRUE)
  header <- read("", nlines = 1)
  columns <- lapply(read(rep(list(""), length(header))), function(cells) {
    cells <- gsub(rawToChar(spare), "\r", cells, fixed = TRUE, useBytes = TRUE)
    cells <- sub("^'", "", cells, useBytes = TRUE) # It kept text from being a formula in a spreadsheet.
    Encoding(cells) <- "UTF-8"
    replace(cells, cells == "", NA)
  })
  data.frame(setNames(columns, header), check.names = FALSE, stringsAsFactors = FALSE)
}

codebook <- read_cells("codebook")

study <- sapply(unique(codebook$table), simplify = FALSE, function(name) {
  rows <- read_cells(name)
  for (i in which(codebook$table == name)) {
    cells <- rows[[codebook$column[i]]]
    rows[[codebook$column[i]]] <- switch(codebook$type[i],
      number = as.numeric(cells),
      boolean = as.logical(cells),
      time = as.POSIXct(cells, "UTC", format = "%Y-%m-%dT%H:%M:%OSZ"),
      category = factor(cells, strsplit(codebook$values[i], " | ", fixed = TRUE)[[1]]),
      cells
    )
  }
  rows
})

print(sapply(study, nrow))
`;

export const LOAD_PYTHON = String.raw`"""Loads every table into the dict "study", with the standard library alone:

    from load import study
    matches = pandas.DataFrame(study["matches"])
"""

import csv
from datetime import datetime
from pathlib import Path

csv.field_size_limit(2**31 - 1)

CONVERT = {
    "number": float,
    "boolean": lambda cell: cell == "true",
    "time": lambda cell: datetime.fromisoformat(cell.replace("Z", "+00:00")),
    # The apostrophe kept text from being a formula in a spreadsheet.
    "text": lambda cell: cell.removeprefix("'"),
}


def read(name, types):
    with open(Path(__file__).with_name(f"{name}.csv"), encoding="utf-8-sig", newline="") as file:
        return [
            {column: CONVERT.get(types.get(column), str)(cell) if cell else None for column, cell in row.items()}
            for row in csv.DictReader(file)
        ]


types = {}
for entry in read("codebook", {}):
    types.setdefault(entry["table"], {})[entry["column"]] = entry["type"]

study = {name: read(name, columns) for name, columns in types.items()}

if __name__ == "__main__":
    print({name: len(rows) for name, rows in study.items()})
`;
