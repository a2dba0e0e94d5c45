import static org.apache.spark.sql.functions.*;

import java.util.*;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.*;
import org.apache.spark.sql.*;
import scala.Tuple2;

/** The timed jobs on local Spark. Arguments: job and API, threads, input, output. */
public class SparkPeer {
  public static void main(String[] args) {
    int threads = Integer.parseInt(args[1]);
    String input = args[2], output = args[3];
    SparkSession spark = SparkSession.builder().master("local[" + threads + "]")
        .config("spark.ui.enabled", false).config("spark.driver.host", "127.0.0.1").config("spark.driver.bindAddress", "127.0.0.1")
        .config("spark.sql.shuffle.partitions", 2).config("spark.hadoop.fs.local.block.size", 128 << 20).getOrCreate();
    JavaSparkContext context = new JavaSparkContext(spark.sparkContext());
    switch (args[0]) {
      case "count RDD" -> context.textFile(input, threads)
          .flatMap(line -> {
            List<String> words = new ArrayList<>();
            for (StringTokenizer tokens = new StringTokenizer(line); tokens.hasMoreTokens(); ) words.add(tokens.nextToken());
            return words.iterator();
          })
          .mapToPair(word -> new Tuple2<>(word, 1)).reduceByKey(Integer::sum, 2)
          .map(pair -> pair._1 + "\t" + pair._2).saveAsTextFile(output);
      case "count DataFrame" -> spark.read().text(input)
          .select(explode(split(col("value"), "[ \t\f]+")).as("word")).where(col("word").notEqual(""))
          .groupBy("word").count().sortWithinPartitions("word")
          .select(concat_ws("\t", col("word"), col("count"))).write().text(output);
      case "sort RDD" -> context.textFile(input, threads)
          .mapToPair(line -> new Tuple2<>(line.substring(0, 10), line.substring(11)))
          .repartitionAndSortWithinPartitions(new HashPartitioner(2))
          .map(pair -> pair._1 + "\t" + pair._2).saveAsTextFile(output);
      case "sort DataFrame" -> spark.read().text(input)
          .repartition(2, substring(col("value"), 1, 10)).sortWithinPartitions("value").write().text(output);
      default -> throw new IllegalArgumentException(args[0]);
    }
    spark.stop();
  }
}
