import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core'
import { publint } from 'publint'
import { beforeAll, describe, expect, test } from 'vitest'
import { APP_DEPENDENCIES, createProject, NPM_INSTALL, peersIn, run, testBooking } from '../test/project.ts'
import { manifestOf, published, ROOT } from './workspace.ts'

const shelf = await createProject()
const tarballOf = (name) =>
  join(shelf, `${name.replace('@', '').replace('/', '-')}-${manifestOf(ROOT).version}.tgz`)

beforeAll(() => run(ROOT, 'pnpm', ['--filter', './packages/**', 'pack', '--pack-destination', shelf]))

describe.each(published.map(({ manifest }) => manifest.name))('the tarball of %s', (name) => {
  test('holds the build, a README and the licence, and nothing else', async () => {
    const { stdout } = await run(shelf, 'tar', ['-tzf', tarballOf(name)])
    const contents = new Set(stdout.match(/(?<=^package\/)[^/\n]+/gm))
    expect(contents).toEqual(new Set(['dist', 'package.json', 'README.md', 'LICENSE']))
  })

  test('passes publint', async () => {
    const tarball = new Uint8Array(await readFile(tarballOf(name))).buffer
    expect((await publint({ pack: { tarball } })).messages).toEqual([])
  })

  test('passes attw', async () => {
    const { problems } = await checkPackage(createPackageFromTarballData(await readFile(tarballOf(name))))
    // The suites import vitest, which is ESM only.
    const expected = name === '@engang/conformance' ? [{ kind: 'CJSResolvesToESM', entrypoint: '.' }] : []
    expect(problems).toMatchObject(expected)
  })
})

describe.each([
  ['npm', NPM_INSTALL],
  ['pnpm', ['add', '--prefer-offline']],
])('core, a store and a binding installed with %s', async (manager, install) => {
  const project = await createProject()
  const tarballs = ['@engang/core', '@engang/memory', '@engang/express'].map(tarballOf)
  beforeAll(() => run(project, manager, [...install, ...tarballs, ...APP_DEPENDENCIES]))

  test('pull in no other driver or framework', async () => {
    expect(await peersIn(project)).toEqual(['express'])
  })

  testBooking(project, '@engang/')
})

describe('a database store and a binding', async () => {
  const project = await createProject()
  const tarballs = ['@engang/core', '@engang/postgres', '@engang/koa'].map(tarballOf)
  beforeAll(() => run(project, 'npm', [...NPM_INSTALL, ...tarballs]))

  test('bring their own driver and framework, and no other', async () => {
    expect(await peersIn(project)).toEqual(['koa', 'pg'])
  })
})
