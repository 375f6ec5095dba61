import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join, posix, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The checkout. */
export const ROOT: string = resolve(dirname(fileURLToPath(import.meta.url)), '../../..')

/** The fields of a package.json that the checks read. */
export interface Manifest {
  readonly name: string
  readonly version: string
  readonly exports: Record<string, unknown>
  readonly dependencies?: Record<string, string>
  readonly peerDependencies?: Record<string, string>
  readonly peerDependenciesMeta?: Record<string, { optional: boolean }>
}

/** A package of the workspace. */
export interface Package {
  readonly folder: string
  readonly manifest: Manifest
}

/** Reads the package.json in `folder`. */
export function manifestOf(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
}

/** The packages directly under each of `parents`, which are relative to the checkout. */
export function packagesIn(...parents: string[]): Package[] {
  return parents
    .flatMap((parent) => readdirSync(join(ROOT, parent), { withFileTypes: true }))
    .filter((entry) => entry.isDirectory())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((folder) => readdirSync(folder).includes('package.json'))
    .map((folder) => ({ folder, manifest: manifestOf(folder) }))
}

/** The packages that go to npm. */
export const published: readonly Package[] = packagesIn('packages', 'packages/stores', 'packages/bindings')

/** Every entry point, such as `core/http`, with its source. It is imported under `@engang/` or `engang/`. */
export const entries: readonly { readonly name: string; readonly source: string }[] = published.flatMap(
  ({ folder, manifest }) =>
    Object.keys(manifest.exports).map((subpath) => ({
      name: posix.join(manifest.name.replace('@engang/', ''), subpath),
      source: join(folder, 'src', subpath, 'index.ts'),
    })),
)
