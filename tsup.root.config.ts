import type { Options } from 'tsup'
import { entries } from './tools/release/src/workspace.ts'
import shared from './tsup.config.ts'

/** Builds `engang`, the one package that an install from git gives, from the sources of all the others. */
export default {
  ...shared,
  entry: Object.fromEntries(entries.map(({ name, source }) => [`${name}/index`, source])),
} satisfies Options
