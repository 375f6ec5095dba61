import { mkdir, readdir, readFile, symlink } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { beforeAll, describe, expect, test } from 'vitest'
import { APP_DEPENDENCIES, createProject, NPM_INSTALL, peersIn, run, testBooking } from '../test/project.ts'
import { entries, manifestOf, published, ROOT } from './workspace.ts'

/** The lines of a package's declarations that hold `any`, which is what an unresolved type becomes. */
async function declaredAny(folder) {
  const dist = join(folder, 'dist')
  const files = (await readdir(dist, { recursive: true })).filter((file) => file.endsWith('.d.ts'))
  const texts = await Promise.all(files.map((file) => readFile(join(dist, file), 'utf8')))
  return texts.flatMap((text) => text.replace(/\/\*.*?\*\//gs, '').match(/^.*\bany\b.*$/gm) ?? [])
}

// npm clones the repository, so this tests the last commit, and not what has changed since.
describe('engang installed from git', async () => {
  const project = await createProject()

  beforeAll(async () => {
    const head = (await run(ROOT, 'git', ['rev-parse', 'HEAD'])).stdout.trim()
    await run(project, 'npm', [...NPM_INSTALL, `git+${pathToFileURL(ROOT)}#${head}`, ...APP_DEPENDENCIES])
  }, 600_000)

  test('pulls in no driver or framework', async () => {
    expect(await peersIn(project)).toEqual(['express'])
  })

  testBooking(project, 'engang/')

  test('loses no type for being built without the drivers and frameworks', async () => {
    const checkout = await Promise.all(published.map(({ folder }) => declaredAny(folder)))
    expect(checkout.flat()).toEqual(
      expect.arrayContaining(await declaredAny(join(project, 'node_modules/engang'))),
    )
  })

  describe('beside its peers', () => {
    beforeAll(async () => {
      const present = await peersIn(project)
      for (const name of Object.keys(manifestOf(ROOT).peerDependencies)) {
        if (present.includes(name)) continue
        const link = join(project, 'node_modules', name)
        await mkdir(dirname(link), { recursive: true })
        await symlink(join(ROOT, 'node_modules', name), link)
      }
    })

    test.each(entries)('gives the exports of $name', async ({ name, source }) => {
      const expected = Object.keys(await import(source)).sort()
      // The suites import vitest, which is ESM only.
      for (const load of name === 'conformance' ? ['import'] : ['import', 'require']) {
        const script = `(async () => console.log(Object.keys(await ${load}('engang/${name}')).sort().join()))()`
        expect((await run(project, process.execPath, ['-e', script])).stdout.trim()).toBe(expected.join())
      }
    })
  })
})
