import java.io.IOException;
import org.apache.avro.*;
import org.apache.avro.generic.*;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.avro.mapreduce.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;
import org.apache.parquet.avro.*;

/** The jobs of bench/jobs/orders.ts. The property orders.job chooses one. */
public class Orders extends Peer {
  static final Schema ORDER = SchemaBuilder.record("Order").fields()
      .requiredLong("id").requiredString("customer").requiredString("city").requiredString("item")
      .requiredInt("quantity").requiredDouble("price")
      .name("at").type(LogicalTypes.timestampMillis().addToSchema(Schema.create(Schema.Type.LONG))).noDefault()
      .optionalString("note").endRecord();
  static final Schema CITY_AND_ID = SchemaBuilder.record("CityAndId").fields().requiredString("city").requiredLong("id").endRecord();

  static GenericRecord parse(Text line, GenericRecord order) {
    String[] fields = line.toString().split("\t", -1);
    order.put(0, Long.parseLong(fields[0]));
    for (int i = 1; i <= 3; i++) order.put(i, fields[i]);
    order.put(4, Integer.parseInt(fields[4]));
    order.put(5, Double.parseDouble(fields[5]));
    order.put(6, Long.parseLong(fields[6]));
    order.put(7, fields[7].isEmpty() ? null : fields[7]);
    return order;
  }

  public static class ToAvro extends Mapper<LongWritable, Text, AvroKey<GenericRecord>, NullWritable> {
    private final AvroKey<GenericRecord> order = new AvroKey<>(new GenericData.Record(ORDER));

    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
      parse(line, order.datum());
      context.write(order, NullWritable.get());
    }
  }

  public static class ToParquet extends Mapper<LongWritable, Text, Void, GenericRecord> {
    private final GenericRecord order = new GenericData.Record(ORDER);

    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
      context.write(null, parse(line, order));
    }
  }

  public static class Quantities extends Mapper<Object, Object, Text, LongWritable> {
    private final Text city = new Text();
    private final LongWritable quantity = new LongWritable();

    protected void map(Object key, Object value, Context context) throws IOException, InterruptedException {
      GenericRecord order = (GenericRecord) (key == null ? value : ((AvroKey<?>) key).datum());
      if (order.get(7) == null) return;
      city.set(order.get(2).toString());
      quantity.set((Integer) order.get(4));
      context.write(city, quantity);
    }
  }

  public static class ByCity extends Mapper<AvroKey<GenericRecord>, NullWritable, AvroKey<GenericRecord>, AvroValue<GenericRecord>> {
    private final AvroKey<GenericRecord> key = new AvroKey<>(new GenericData.Record(CITY_AND_ID));
    private final AvroValue<GenericRecord> value = new AvroValue<>();

    protected void map(AvroKey<GenericRecord> order, NullWritable nothing, Context context) throws IOException, InterruptedException {
      key.datum().put(0, order.datum().get(2));
      key.datum().put(1, order.datum().get(0));
      value.datum(order.datum());
      context.write(key, value);
    }
  }

  public static class Values extends Reducer<Object, AvroValue<GenericRecord>, AvroKey<GenericRecord>, NullWritable> {
    private final AvroKey<GenericRecord> order = new AvroKey<>();

    protected void reduce(Object key, Iterable<AvroValue<GenericRecord>> values, Context context) throws IOException, InterruptedException {
      for (AvroValue<GenericRecord> value : values) {
        order.datum(value.datum());
        context.write(order, NullWritable.get());
      }
    }
  }

  public int run(String[] args) throws Exception {
    Job job = job(args[0], args[1]);
    job.getConfiguration().setBoolean("mapreduce.output.fileoutputformat.compress", !getConf().get("orders.job").endsWith("read"));
    job.getConfiguration().set("avro.output.codec", "snappy");
    job.getConfiguration().set("parquet.compression", "snappy");
    job.getConfiguration().set("parquet.summary.metadata.level", "none");
    AvroJob.setDataModelClass(job, GenericData.class);
    switch (getConf().get("orders.job")) {
      case "avro-write" -> {
        job.setMapperClass(ToAvro.class);
        job.setNumReduceTasks(0);
        AvroJob.setOutputKeySchema(job, ORDER);
        job.setOutputFormatClass(AvroKeyOutputFormat.class);
      }
      case "parquet-write" -> {
        job.setMapperClass(ToParquet.class);
        job.setNumReduceTasks(0);
        AvroParquetOutputFormat.setSchema(job, ORDER);
        AvroParquetOutputFormat.setAvroDataSupplier(job, GenericDataSupplier.class);
        job.setOutputFormatClass(AvroParquetOutputFormat.class);
      }
      case "avro-sort" -> {
        job.setInputFormatClass(AvroKeyInputFormat.class);
        AvroJob.setInputKeySchema(job, ORDER);
        job.setMapperClass(ByCity.class);
        job.setReducerClass(Values.class);
        AvroJob.setMapOutputKeySchema(job, CITY_AND_ID);
        AvroJob.setMapOutputValueSchema(job, ORDER);
        AvroJob.setOutputKeySchema(job, ORDER);
        job.setOutputFormatClass(AvroKeyOutputFormat.class);
      }
      default -> {
        job.setInputFormatClass(getConf().get("orders.job").equals("avro-read") ? AvroKeyInputFormat.class : AvroParquetInputFormat.class);
        AvroJob.setInputKeySchema(job, ORDER);
        AvroParquetInputFormat.setAvroDataSupplier(job, GenericDataSupplier.class);
        job.setMapperClass(Quantities.class);
        job.setCombinerClass(LongSumReducer.class);
        job.setReducerClass(LongSumReducer.class);
        job.setOutputValueClass(LongWritable.class);
      }
    }
    return finish(job);
  }
}
