import { join } from 'node:path'
import { defineConfig } from 'vitest/config'
import { entries, ROOT } from './tools/release/src/workspace.ts'

const sources = [...entries, { name: 'servers', source: join(ROOT, 'tools/servers/src/index.ts') }]

export default defineConfig({
  // Tests import `@engang/*` from source. Vite's `tsconfigPaths` skips them, since tsconfig.json excludes them.
  resolve: {
    alias: [
      ...sources.map(({ name, source }) => ({ find: new RegExp(`^@engang/${name}$`), replacement: source })),
      // Vite would give our source the `module` build, while Node gives the servers `main`. The two cannot be mixed.
      { find: /^graphql$/, replacement: 'graphql/index.js' },
    ],
  },
  test: {
    include: ['{packages,apps,tools,docs}/**/*.test.ts'],
    testTimeout: 60_000,
    // The reporter lists every slow test by name, and with real servers most are slow.
    slowTestThreshold: 30_000,
    hookTimeout: 300_000,
    env: { AWS_EC2_METADATA_DISABLED: 'true', NEXT_TELEMETRY_DISABLED: '1' },
  },
})
