# A Streaming reducer: the sum of each word's counts. Joining "" makes awk compare words as text, never as numbers.
BEGIN { FS = OFS = "\t" }
NR > 1 && $1 "" != word { print word, sum; sum = 0 }
{ word = $1 ""; sum += $2 }
END { if (NR > 0) print word, sum }
