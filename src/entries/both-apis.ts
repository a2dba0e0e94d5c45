// Any job may mix the APIs or name a class of either as text, so whatever runs jobs loads both.
import '../index.js';
import '../mapred/index.js';
import '../mapreduce/index.js';
