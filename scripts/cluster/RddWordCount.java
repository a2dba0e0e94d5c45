import java.util.*;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Word count on the cluster that spark-submit names. Arguments: input, output. */
public class RddWordCount {
  public static void main(String[] args) {
    SparkConf conf = new SparkConf().setAppName("word count");
    try (JavaSparkContext spark = new JavaSparkContext(conf)) {
      spark.textFile(args[0])
          .flatMap(line -> Collections.list(new StringTokenizer(line)).iterator())
          .mapToPair(word -> new Tuple2<>((String) word, 1))
          .reduceByKey(Integer::sum, 2)
          .map(count -> count._1 + "\t" + count._2)
          .saveAsTextFile(args[1]);
    }
  }
}
