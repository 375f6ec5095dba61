import { copyFile, mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { createProject, run } from '../test/project.ts'
import { ROOT } from './workspace.ts'

describe('the lint rule on import direction', async () => {
  const project = await createProject()

  async function lint(folder, specifier) {
    const file = join(project, 'packages', folder, 'src/index.ts')
    await copyFile(join(ROOT, 'biome.json'), join(project, 'biome.json'))
    await mkdir(dirname(file), { recursive: true })
    await writeFile(file, `export { name } from '${specifier}'\n`)
    return run(project, join(ROOT, 'node_modules/.bin/biome'), ['lint', '--vcs-enabled=false', file])
  }

  test.each([
    ['core', '@engang/redis'],
    ['core', '../../stores/redis/src/index.ts'],
    ['client', '@engang/core'],
    ['stores/redis', '@engang/memory'],
    ['stores/redis', '../../../core/src/state.ts'],
    ['bindings/koa', '@engang/express'],
    ['bindings/koa', '@engang/core/engine'],
    ['otel', '../../core/src/state.ts'],
  ])('keeps %s from importing %s', async (folder, specifier) => {
    await expect(lint(folder, specifier)).rejects.toThrow('noRestrictedImports')
  })

  test('lets a binding import an entry point of core', async () => {
    await expect(lint('bindings/koa', '@engang/core/http')).resolves.toBeDefined()
  })
})
