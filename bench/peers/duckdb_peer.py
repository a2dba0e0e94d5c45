"""Word count and sort in DuckDB. Arguments: count or sort, threads, input folder, output folder."""

import os
import sys

import duckdb

job, threads, folder, output = sys.argv[1:]
LINES = (
    "read_csv($files, columns={'line': 'VARCHAR'}, delim='\x01', quote='', escape='',"
    " header=false, auto_detect=false, strict_mode=false)"
)
WORDS = f"select unnest(string_split(replace(replace(line, chr(9), ' '), chr(12), ' '), ' ')) w from {LINES}"
QUERIES = {
    "count": f"select w, count(*) from ({WORDS}) where w <> '' group by w order by w",
    "sort": f"select line from {LINES} order by line",
}

os.mkdir(output)
os.chdir(output)
connection = duckdb.connect(config={"threads": threads})
connection.execute(
    f"copy ({QUERIES[job]}) to 'part-00000' (format csv, header false, delimiter '\t', quote '', escape '')",
    {"files": f"{folder}/*"},
)
