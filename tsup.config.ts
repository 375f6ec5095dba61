import { defineConfig } from 'tsup'

/** Every package builds with this file: each `index.ts` under its `src` is an entry point. */
export default defineConfig({
  entry: ['src/**/index.ts'],
  format: ['esm', 'cjs'],
  target: 'node20',
  dts: true,
  clean: true,
  removeNodeProtocol: false,
})
