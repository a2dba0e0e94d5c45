/** Where the build puts the package's files, among those of `fs.ts`. */
export function packageFile(relativePath: string): string {
  return `/dualmr/${relativePath}`;
}
