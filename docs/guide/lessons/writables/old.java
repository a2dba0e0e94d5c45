import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

public class MeanScore {
  // A sum and a count can be added up in any number of passes.
  public static class Tally implements Writable {
    double sum;
    int count;

    @Override
    public void write(DataOutput output) throws IOException {
      output.writeDouble(sum);
      output.writeInt(count);
    }

    @Override
    public void readFields(DataInput input) throws IOException {
      sum = input.readDouble();
      count = input.readInt();
    }

    @Override
    public String toString() {
      return sum + "/" + count + " = " + sum / count;
    }
  }

  public static class Scores
      extends MapReduceBase implements Mapper<LongWritable, Text, Text, Tally> {
    @Override
    public void map(LongWritable offset, Text line,
        OutputCollector<Text, Tally> output, Reporter reporter)
        throws IOException {
      String[] fields = line.toString().split(" ");
      Tally tally = new Tally();
      tally.sum = Double.parseDouble(fields[1]);
      tally.count = 1;
      output.collect(new Text(fields[0]), tally);
    }
  }

  public static class Add
      extends MapReduceBase implements Reducer<Text, Tally, Text, Tally> {
    @Override
    public void reduce(Text name, Iterator<Tally> tallies,
        OutputCollector<Text, Tally> output, Reporter reporter)
        throws IOException {
      Tally total = new Tally();
      while (tallies.hasNext()) {
        Tally tally = tallies.next();
        total.sum += tally.sum;
        total.count += tally.count;
      }
      output.collect(name, total);
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(MeanScore.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    conf.setMapperClass(Scores.class);
    conf.setCombinerClass(Add.class);
    conf.setReducerClass(Add.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(Tally.class);
    JobClient.runJob(conf);
  }
}
