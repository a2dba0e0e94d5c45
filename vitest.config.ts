import { defineConfig } from 'vitest/config';

/** Suites that need more than Node: Java and Hadoop, Chromium, MinIO, mrjob, or a running cluster. */
const outside = ['interop', 'site', 's3', 'mrjob', 'cluster'];

const project = (name: string, include: string, exclude: string[], timeout: number) => ({
  test: {
    name,
    include: [include],
    exclude,
    testTimeout: timeout,
    hookTimeout: timeout,
    // Tests see the built package as users do.
    server: { deps: { external: [/\/dist\//] } },
  },
});

export default defineConfig({
  test: {
    // Most of a test's time is spent waiting for the processes that it starts.
    maxWorkers: '100%',
    silent: 'passed-only',
    projects: [
      project(
        'unit',
        'test/**/*.test.ts',
        outside.map((name) => `test/${name}/**`),
        120_000,
      ),
      ...outside.map((name) => project(name, `test/${name}/**/*.test.ts`, [], 600_000)),
    ],
  },
});
