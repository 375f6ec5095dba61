import { exec, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm, symlink } from 'node:fs/promises'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { freePort } from '@engang/servers'
import { expect, it, onTestFinished } from 'vitest'
import { holds } from './report.ts'

const shell = async (command) => (await promisify(exec)(command)).stdout
const PATIENCE = { timeout: 50_000 }

/** Runs the demo in a process group of its own, as a terminal would. */
function start(env) {
  const child = spawn(process.execPath, ['--import', 'tsx', 'apps/demo/src/main.ts'], { env, detached: true })
  const run = { child, output: '', exited: once(child, 'close') }
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (text) => {
      run.output += text
    })
  onTestFinished(() => void child.kill())
  return run
}

it('with no database installed, it serves on PORT, its curl lines work, and Ctrl-C ends it all', async () => {
  const bare = await mkdtemp(join(tmpdir(), 'engang-bare-'))
  onTestFinished(() => rm(bare, { recursive: true }))
  for (const program of ['rm', 'sleep']) await symlink(`/bin/${program}`, join(bare, program))
  const port = await freePort()
  const run = start({ PORT: `${port}`, PATH: bare, XDG_CACHE_HOME: bare })
  await expect.poll(() => run.output, PATIENCE).toMatch(/Not found: Redis, MongoDB.*docker compose/)
  expect(run.output).toContain('DynamoDB is ready')

  const answers = []
  for (const line of run.output.match(/^curl .*/gm)) answers.push(await shell(line))
  expect(run.output).toContain(`curl -i http://127.0.0.1:${port}/`)
  expect(answers).toEqual([
    expect.stringMatching(/^HTTP\/1.1 201(?!.*replayed)/s),
    expect.stringMatching(/^HTTP\/1.1 201.*idempotency-replayed: true/s),
    expect.stringMatching(/^HTTP\/1.1 422.*"mismatch"/s),
  ])

  process.kill(-run.child.pid, 'SIGINT')
  expect(await run.exited).toEqual([0, null])
  const living = new RegExp(`^ *${run.child.pid} +[^Z ]`, 'm')
  await expect.poll(() => shell('ps -A -o pgid= -o stat='), PATIENCE).not.toMatch(living)
})

it('a port that is taken is an error that names the fix', async () => {
  const taken = createServer().listen(0, '127.0.0.1')
  onTestFinished(() => void taken.close())
  await once(taken, 'listening')
  const run = start({ PORT: `${taken.address().port}` })
  expect(await run.exited).toEqual([2, null])
  expect(run.output).toMatch(/is taken.*PORT=/)
})

it('a store URL that leads nowhere is announced as a failure, with its variable and cause', async () => {
  const place = `user:secret@127.0.0.1:${await freePort()}`
  const urls = {
    REDIS_URL: `redis://${place}`,
    MONGODB_URL: `mongodb://${place}`,
    POSTGRES_URL: `postgres://${place}`,
  }
  const run = start({ PORT: '0', ...urls })
  await expect.poll(() => run.output.match(/[✓✗] (Redis|MongoDB|PostgreSQL)/g), PATIENCE).toHaveLength(3)
  for (const variable in urls) expect(run.output).toMatch(new RegExp(`✗ .*${variable}.*ECONNREFUSED`))
  expect(run.output).not.toContain('secret')
  run.child.kill()
  await run.exited
})

it('--check fails on a failed cell, and on a missing store only in CI', () => {
  const cells = (status) => [{ status: 'passed' }, { status }]
  expect(holds(cells('passed'), { CI: 'true' })).toBe(true)
  expect(holds(cells('failed'), {})).toBe(false)
  expect(holds(cells('missing'), {})).toBe(true)
  expect(holds(cells('missing'), { CI: 'true' })).toBe(false)
})
