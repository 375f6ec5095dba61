import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, test } from 'vitest'
import { entries, manifestOf, published, ROOT } from './workspace.ts'

const root = manifestOf(ROOT)
const manifests = published.map(({ manifest }) => manifest)
const core = manifestOf(join(ROOT, 'packages/core'))

test('every index.ts is exported by its package, and so by the root', () => {
  const sources = published.flatMap(({ folder }) =>
    readdirSync(join(folder, 'src'), { recursive: true })
      .filter((file) => basename(file) === 'index.ts')
      .map((file) => join(folder, 'src', file)),
  )
  expect(entries.map(({ source }) => source).sort()).toEqual(sources.sort())
})

test('the root and every package have one version', () => {
  expect(new Set(manifests.map(({ version }) => version))).toEqual(new Set([root.version]))
})

test('the root depends on what core depends on', () => {
  expect(root.dependencies).toEqual(core.dependencies)
})

// A range would make npm refuse the install over a library that the project never uses with Engang.
test('whatever else a package needs is an optional peer of the root, in any version', () => {
  const names = manifests
    .flatMap((manifest) => Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }))
    .filter((name) => !name.startsWith('@engang/') && !(name in core.dependencies))
  expect(root.peerDependencies).toEqual(Object.fromEntries(names.map((name) => [name, '*'])))
  expect(root.peerDependenciesMeta).toEqual(
    Object.fromEntries(names.map((name) => [name, { optional: true }])),
  )
})

test('the install page gives the range of every peer', () => {
  const page = readFileSync(join(ROOT, 'docs/install.md'), 'utf8').replaceAll('\\|', '|')
  for (const [name, range] of manifests.flatMap((manifest) =>
    Object.entries(manifest.peerDependencies ?? {}),
  )) {
    if (!name.startsWith('@engang/')) expect(page).toContain(`\`${name}\` ${range}`)
  }
})

test('the lockfile names no registry', () => {
  const lines = readFileSync(join(ROOT, 'pnpm-lock.yaml'), 'utf8').split('\n')
  expect(lines.filter((line) => line.includes('://') && !line.includes('deprecated:'))).toEqual([])
})
