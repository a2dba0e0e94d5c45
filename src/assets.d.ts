declare module '*-default.xml' {
  /** The file's properties: see `scripts/default-properties.ts`. */
  const properties: { name: string; value?: string; description?: string; source: string }[];
  export default properties;
}
