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
import org.apache.hadoop.mapred.lib.ChainMapper;
import org.apache.hadoop.mapred.lib.LongSumReducer;
import org.apache.hadoop.mapred.lib.TokenCountMapper;

public class TidyCount {
  public static class Tidy extends MapReduceBase
      implements Mapper<LongWritable, Text, LongWritable, Text> {
    @Override
    public void map(LongWritable offset, Text line,
        OutputCollector<LongWritable, Text> output, Reporter reporter)
        throws IOException {
      String plain = line.toString().toLowerCase().replaceAll("[.,!?]", "");
      output.collect(offset, new Text(plain));
    }
  }

  // A chain needs a class whose type arguments are all known.
  public static class Words extends TokenCountMapper<LongWritable> {}

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(TidyCount.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    // Each stage names the classes that it takes and gives.
    ChainMapper.addMapper(conf, Tidy.class, LongWritable.class, Text.class,
        LongWritable.class, Text.class, true, null);
    ChainMapper.addMapper(conf, Words.class, LongWritable.class, Text.class,
        Text.class, LongWritable.class, true, null);
    conf.setReducerClass(LongSumReducer.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(LongWritable.class);
    JobClient.runJob(conf);
  }
}
