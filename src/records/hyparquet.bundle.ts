// The parts of hyparquet and its writer that dualmr uses. They are ES modules, which not every supported Node can load
// synchronously, so the build makes one CommonJS file of them.

import type { FileMetaData, PageHeader } from 'hyparquet/src/types.js';
import type { ByteWriter } from 'hyparquet-writer/src/bytewriter.js';
import { writePageHeader as writePageHeaderOfEarlier } from 'hyparquet-writer/src/datapage.js';
import { writeMetadata as writeMetadataOfEarlier } from 'hyparquet-writer/src/metadata.js';

export { alpDecode } from 'hyparquet/src/alp.js';
export { parquetHeader } from 'hyparquet/src/column.js';
export { parseFloat16 } from 'hyparquet/src/convert.js';
export { deltaBinaryUnpack, deltaByteArray, deltaLengthByteArray } from 'hyparquet/src/delta.js';
export { byteStreamSplit } from 'hyparquet/src/encoding.js';
export { parquetMetadata } from 'hyparquet/src/metadata.js';
export { ByteWriter } from 'hyparquet-writer/src/bytewriter.js';
export { writeRleBitPackedHybrid } from 'hyparquet-writer/src/encoding.js';

// The writer has the types of an earlier hyparquet, which lack a few names that dualmr never writes.
export const writePageHeader = writePageHeaderOfEarlier as (writer: ByteWriter, header: PageHeader) => void;
export const writeMetadata = writeMetadataOfEarlier as (writer: ByteWriter, metadata: FileMetaData) => void;
