import java.io.IOException;
import java.util.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;

public class Join extends Peer {
  public static class Customers extends Mapper<LongWritable, Text, IntWritable, Text> {
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
      String[] fields = line.toString().split(",");
      context.write(new IntWritable(Integer.parseInt(fields[0])), new Text("C" + fields[1] + "," + fields[2]));
    }
  }

  public static class Orders extends Mapper<LongWritable, Text, IntWritable, Text> {
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
      String[] fields = line.toString().split(",");
      context.write(new IntWritable(Integer.parseInt(fields[1])), new Text("O" + fields[0] + "," + fields[2] + "," + fields[3]));
    }
  }

  public static class Match extends Reducer<IntWritable, Text, IntWritable, Text> {
    protected void reduce(IntWritable id, Iterable<Text> rows, Context context) throws IOException, InterruptedException {
      String customer = null;
      List<String> orders = new ArrayList<>();
      for (Text row : rows) {
        String tagged = row.toString();
        if (tagged.startsWith("C")) customer = tagged.substring(1);
        else orders.add(tagged.substring(1));
      }
      if (customer == null) return;
      for (String order : orders) context.write(id, new Text(customer + "," + order));
    }
  }

  public int run(String[] args) throws Exception {
    Job job = job(args[0], args[2]);
    MultipleInputs.addInputPath(job, new Path(args[0]), TextInputFormat.class, Customers.class);
    MultipleInputs.addInputPath(job, new Path(args[1]), TextInputFormat.class, Orders.class);
    job.setReducerClass(Match.class);
    job.setOutputKeyClass(IntWritable.class);
    return finish(job);
  }
}
