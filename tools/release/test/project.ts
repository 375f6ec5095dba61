import { execFile } from 'node:child_process'
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { manifestOf, ROOT } from '../src/workspace.ts'

/** What the booking program needs beside Engang. */
export const APP_DEPENDENCIES = ['express@5', '@types/express@5', '@types/node@20']

export const NPM_INSTALL = ['install', '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error']

/** Runs a program as a user would: pnpm's NODE_PATH would let it find the checkout's packages. */
export async function run(cwd: string, program: string, args: string[]) {
  try {
    return await promisify(execFile)(program, args, { cwd, env: { ...process.env, NODE_PATH: '' } })
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`)
  }
}

/** An empty project outside the checkout, which lasts as long as the suite that asks for it. */
export async function createProject() {
  const folder = await mkdtemp(join(tmpdir(), 'engang-install-'))
  afterAll(() => rm(folder, { recursive: true, force: true }), 300_000)
  await writeFile(join(folder, 'package.json'), '{ "private": true }')
  return folder
}

/** The drivers and frameworks among all that a project has installed, directly or not. */
export async function peersIn(project: string) {
  const paths = await readdir(join(project, 'node_modules'), { recursive: true, withFileTypes: true })
  const folders = paths.map((entry) => join(entry.parentPath, entry.name))
  return Object.keys(manifestOf(ROOT).peerDependencies).filter((name) =>
    folders.some((folder) => folder.endsWith(join('node_modules', name))),
  )
}

function compile(project: string, options: string) {
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc')
  const strict = '--strict --skipDefaultLibCheck --esModuleInterop --target es2022 --lib es2022 --types node'
  return run(project, process.execPath, [tsc, ...`${strict} ${options}`.split(' ')])
}

/** The tests that every install passes. `prefix` is what its imports start with. */
export function testBooking(project: string, prefix: string) {
  beforeAll(async () => {
    const program = await readFile(join(import.meta.dirname, 'booking.ts'), 'utf8')
    for (const file of ['booking.mts', 'booking.cts', 'booking.ts']) {
      await writeFile(join(project, file), program.replaceAll('@engang/', prefix))
    }
  })

  test('a booking runs once and is replayed, as ESM and as CJS, with types under node16', async () => {
    await compile(project, '--module node16 booking.mts booking.cts')

    for (const file of ['booking.mjs', 'booking.cjs']) {
      // Jest's loader cannot `require` an ES module, and with this flag neither can Node.
      const output = await run(project, process.execPath, ['--no-experimental-require-module', file])
      const booked = { status: 201, body: { id: 1, year: 1970 } }
      expect(output.stderr).toBe('')
      expect(JSON.parse(output.stdout)).toEqual({
        answers: [
          { ...booked, replayed: null },
          { ...booked, replayed: 'true' },
        ],
        bookings: 1,
        oneCore: true,
      })
    }
  }, 300_000)

  test.each([
    ['bundler', 'preserve'],
    ['node10', 'commonjs'],
  ])('its types resolve under %s', async (resolution, module) => {
    const options = `--noEmit --skipLibCheck --moduleResolution ${resolution} --module ${module} booking.ts`
    expect((await compile(project, options)).stdout).toBe('')
  })
}
