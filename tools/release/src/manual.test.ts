import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { createProject } from '../test/project.ts'
import { brokenLinksOf, pages, samplesOf } from './page.ts'
import { typeErrorsOf } from './type-check.ts'

test('every sample type-checks against the built packages', { timeout: 300_000 }, () => {
  const samples = pages.flatMap(samplesOf)
  expect(samples).not.toEqual([])
  expect(typeErrorsOf(samples)).toEqual([])
})

test('every relative link and anchor resolves', () => {
  expect(pages.flatMap((page) => brokenLinksOf(page).map((href) => `${page}: ${href}`))).toEqual([])
})

describe('a page with mistakes', async () => {
  const page = join(await createProject(), 'page.md')

  test('has its wrong samples named by line', async () => {
    const first = "```ts\nimport { createOnce } from 'engang/core'\ncreateOnce({})\n```"
    await writeFile(page, `${first}\n\n\`\`\`ts\ncreateOnce\n\`\`\``)
    expect(typeErrorsOf(samplesOf(page))).toEqual([
      expect.stringMatching(/page\.md:3: .*'store' is missing/),
      expect.stringMatching(/page\.md:7: Cannot find name 'createOnce'/),
    ])
  })

  test('has its broken links named', async () => {
    await writeFile(page, '# Use `once.run`\n\n[a](#use-oncerun) [b](page.md#gone) [c](gone.md)')
    expect(brokenLinksOf(page)).toEqual(['page.md#gone', 'gone.md'])
  })
})
