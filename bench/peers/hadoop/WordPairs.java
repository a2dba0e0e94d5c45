import java.io.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;

public class WordPairs extends Peer {
  public static class Pair implements WritableComparable<Pair> {
    final Text first = new Text(), second = new Text();

    public void write(DataOutput out) throws IOException { first.write(out); second.write(out); }
    public void readFields(DataInput in) throws IOException { first.readFields(in); second.readFields(in); }
    public int hashCode() { return first.hashCode() * 31 + second.hashCode(); }
    public String toString() { return first + " " + second; }
    public int compareTo(Pair other) {
      int order = first.compareTo(other.first);
      return order != 0 ? order : second.compareTo(other.second);
    }
  }

  public static class Neighbours extends Mapper<LongWritable, Text, Pair, IntWritable> {
    private final Pair pair = new Pair();
    private final IntWritable one = new IntWritable(1);

    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
      String[] words = line.toString().split(" ");
      for (int i = 1; i < words.length; i++) {
        pair.first.set(words[i - 1]);
        pair.second.set(words[i]);
        context.write(pair, one);
      }
    }
  }

  public int run(String[] args) throws Exception {
    Job job = job(args[0], args[1]);
    job.setMapperClass(Neighbours.class);
    job.setCombinerClass(IntSumReducer.class);
    job.setReducerClass(IntSumReducer.class);
    job.setOutputKeyClass(Pair.class);
    job.setOutputValueClass(IntWritable.class);
    return finish(job);
  }
}
