"""CSV, TSV, xlsx and ods files go in; tables with a row for each card come out."""
