# A Streaming mapper: each word with a count of 1.
{ for (i = 1; i <= NF; i++) print $i "\t1" }
