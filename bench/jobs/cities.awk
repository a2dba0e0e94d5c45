# A Streaming mapper: the city of each XML element with a count of 1.
match($0, /<city>[^<]*/) { print substr($0, RSTART + 6, RLENGTH - 6) "\t1" }
