import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;

public class Search {
  public static class Grep extends MapReduceBase
      implements Mapper<LongWritable, Text, LongWritable, Text> {
    private String word;

    @Override
    public void configure(JobConf job) {
      word = job.get("search.word", "");
    }

    @Override
    public void map(LongWritable offset, Text line,
        OutputCollector<LongWritable, Text> output, Reporter reporter)
        throws IOException {
      if (line.toString().contains(word)) output.collect(offset, line);
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(Search.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    conf.setMapperClass(Grep.class);
    conf.set("search.word", "out");
    JobClient.runJob(conf);
  }
}
