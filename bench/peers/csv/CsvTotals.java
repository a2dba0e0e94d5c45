import com.univocity.parsers.csv.*;
import java.io.IOException;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;

/** Hadoop has no CSV format, so this parses line by line, which would break on a line break in a field. */
public class CsvTotals extends Peer {
  public static class Quantities extends Mapper<LongWritable, Text, Text, LongWritable> {
    private final CsvParser parser = new CsvParser(new CsvParserSettings());

    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
      if (offset.get() == 0) return;
      String[] row = parser.parseLine(line.toString());
      context.write(new Text(row[2]), new LongWritable(Long.parseLong(row[4])));
    }
  }

  public int run(String[] args) throws Exception {
    Job job = job(args[0], args[1]);
    job.setMapperClass(Quantities.class);
    job.setCombinerClass(LongSumReducer.class);
    job.setReducerClass(LongSumReducer.class);
    job.setOutputValueClass(LongWritable.class);
    return finish(job);
  }
}
