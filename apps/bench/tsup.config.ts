import { defineConfig } from 'tsup'

/** Packages stay outside the bundle, so that Engang is timed from its `dist`, as its users run it. */
export default defineConfig({
  entry: { main: 'src/main.ts', child: 'src/harness/child.ts' },
  format: 'esm',
  target: 'node20',
  clean: true,
  removeNodeProtocol: false,
  external: [/^[@a-z]/],
  noExternal: ['@engang/servers'],
})
