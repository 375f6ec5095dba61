import { randomUUID } from 'node:crypto'
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { onTestFinished, vi } from 'vitest'

const DOCS = join(import.meta.dirname, '../../../docs')
const EXTRACTED = join(import.meta.dirname, '../extracted')

/**
 * Imports the first `ts` block of a page, or of its section in `page.md#Heading`, so that the docs cannot drift.
 * What the block only declares is given as globals, for this test.
 */
export async function load(address: string, declared = {}) {
  const [page, heading] = address.split('#')
  const text = await readFile(join(DOCS, page), 'utf8')
  const section = heading ? text.split(`# ${heading}\n`)[1] : text
  const code = section?.match(/^```ts\n(.*?)^```/ms)?.[1]
  if (!code) throw new Error(`There is no code at ${address}.`)

  const file = join(EXTRACTED, `${randomUUID()}.ts`)
  await mkdir(EXTRACTED, { recursive: true })
  await writeFile(file, code)
  for (const [name, value] of Object.entries(declared)) vi.stubGlobal(name, value)
  onTestFinished(() => vi.unstubAllGlobals())
  return import(file).finally(() => rm(file))
}
