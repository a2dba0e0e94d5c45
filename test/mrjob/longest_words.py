from mrjob.job import MRJob
from mrjob.step import MRStep


class LongestWords(MRJob):
    """Counts words, and then lists them from the longest down."""

    SORT_VALUES = True

    def words(self, _, line):
        self.increment_counter("Text", "Lines")
        for word in line.split():
            if word == "poison":
                raise ValueError("a poisoned line")
            yield word, 1

    def add(self, word, counts):
        yield word, sum(counts)

    def by_length(self, word, count):
        yield None, (99 - len(word), word, count)

    def in_order(self, _, entries):
        for _, word, count in entries:
            self.increment_counter("Text", "Distinct words")
            yield word, count

    def steps(self):
        return [
            MRStep(mapper=self.words, combiner=self.add, reducer=self.add),
            MRStep(mapper=self.by_length, reducer=self.in_order),
        ]


if __name__ == "__main__":
    LongestWords.run()
