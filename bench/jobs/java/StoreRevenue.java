import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Units and revenue of each store and month. Bad rows are printed and skipped. */
public class StoreRevenue {
  public static class Sale implements Writable {
    int units;
    long cents;

    public void write(DataOutput out) throws IOException {
      out.writeInt(units);
      out.writeLong(cents);
    }

    public void readFields(DataInput in) throws IOException {
      units = in.readInt();
      cents = in.readLong();
    }
  }

  public static class SaleMapper extends Mapper<LongWritable, Text, Text, Sale> {
    private final Text storeMonth = new Text();
    private final Sale sale = new Sale();

    @Override
    protected void map(LongWritable key, Text value, Context context) throws IOException, InterruptedException {
      String[] fields = value.toString().split(",");
      try {
        sale.units = Integer.parseInt(fields[4].trim());
        sale.cents = Math.round(Double.parseDouble(fields[5]) * 100) * sale.units;
        storeMonth.set(fields[2].toUpperCase() + "\t" + fields[1].substring(0, 7));
        context.write(storeMonth, sale);
      } catch (NumberFormatException | IndexOutOfBoundsException e) {
        System.err.println("Skipping bad row at " + key.get() + ": " + e.getMessage());
      }
    }
  }

  public static class RevenueReducer extends Reducer<Text, Sale, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Sale> values, Context context)
        throws IOException, InterruptedException {
      int units = 0;
      long cents = 0;
      for (Sale sale : values) {
        units += sale.units;
        cents += sale.cents;
      }
      context.write(key, new Text(String.format("%d\t%,.2f\t%.3f", units, cents / 100.0, cents / 100.0 / units)));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(StoreRevenue.class);
    job.setMapperClass(SaleMapper.class);
    job.setReducerClass(RevenueReducer.class);
    job.setMapOutputValueClass(Sale.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
