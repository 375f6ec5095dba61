import tsconfigPaths from 'vite-tsconfig-paths'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  // Tests import `@engang/*` from source, by the paths in tsconfig.json.
  plugins: [tsconfigPaths({ projects: ['tsconfig.test.json'], loose: true })],
  test: {
    include: ['{packages,apps,tools,docs}/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 300_000,
    env: { AWS_EC2_METADATA_DISABLED: 'true', NEXT_TELEMETRY_DISABLED: '1' },
  },
})
