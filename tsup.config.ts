import { copyFileSync, existsSync } from 'node:fs'
import type { Options } from 'tsup'

const DEVALUE_LICENSE = 'node_modules/devalue/LICENSE'

/** Every package builds with this file: each `index.ts` under its `src` is an entry point. */
export default {
  entry: ['src/**/index.ts'],
  format: ['esm', 'cjs'],
  target: 'node20',
  // `tsc` checks the types. A build from git could not: no driver or framework is installed there.
  dts: { compilerOptions: { noCheck: true } },
  clean: true,
  removeNodeProtocol: false,
  // Entry points share one copy of each module, in CJS too. With `treeshake`, Rollup writes that CJS;
  // without it Sucrase does, and turns `?.` and `??` into slow helper calls.
  splitting: true,
  treeshake: true,
  // devalue is ESM only, which Jest cannot `require`, so the CJS build holds a copy of it, with its licence.
  noExternal: ['devalue'],
  esbuildOptions(options, { format }): void {
    if (format === 'esm') options.external = ['devalue']
  },
  async onSuccess(): Promise<void> {
    // Beside any file named LICENSE, pnpm would leave ours out of the tarball.
    if (existsSync(DEVALUE_LICENSE)) copyFileSync(DEVALUE_LICENSE, 'dist/devalue-notice.txt')
  },
} satisfies Options
