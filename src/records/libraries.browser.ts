import { IOException } from '../java-base/errors.js';

function unavailable(): never {
  throw new IOException('Avro and Parquet are not available in a browser.');
}

export { unavailable as avsc, unavailable as hyparquet, unavailable as zlib };
