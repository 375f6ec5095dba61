import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, readdir, rm } from 'node:fs/promises'
import { connect } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, it, onTestFinished, vi } from 'vitest'
import { fromEnvironment, startRedis } from './index.ts'

async function ask(port, command) {
  const socket = connect(port, '127.0.0.1')
  socket.write(`${command}\r\n`)
  return `${await once(socket, 'data').finally(() => socket.destroy())}`
}

it.each([true, false])('restarts on the same port, with its data if persistent (%s)', async (persistent) => {
  const redis = await startRedis({ persistent })
  onTestFinished(redis.stop)
  await ask(redis.port, 'SET key kept')
  await redis.restart()
  expect((await ask(redis.port, 'GET key')).includes('kept')).toBe(persistent)
  await redis.stop()
  await expect(ask(redis.port, 'PING')).rejects.toThrow(/ECONNREFUSED/)
})

it("fails with the server's own words when it cannot start", async () => {
  await expect(startRedis({ args: ['--no-such-setting', '1'] })).rejects.toThrow(/no-such-setting/)
})

it('says how to get a program that is missing', async () => {
  onTestFinished(() => vi.unstubAllEnvs())
  vi.stubEnv('PATH', '')
  vi.stubEnv('XDG_CACHE_HOME', fileURLToPath(new URL('../test', import.meta.url)))
  await expect(startRedis()).rejects.toThrow(/redis-server was not found.*micromamba/)
})

it('prefers a URL in the environment', async () => {
  onTestFinished(() => vi.unstubAllEnvs())
  vi.stubEnv('REDIS_URL', 'redis://127.0.0.1:1')
  const start = vi.fn()
  expect((await fromEnvironment('REDIS_URL', start)).url).toBe('redis://127.0.0.1:1')
  expect(start).not.toHaveBeenCalled()
})

it.each(['exit', 'SIGINT', 'SIGKILL'])('leaves no server and no data after %s', async (ending) => {
  const folder = await mkdtemp(join(tmpdir(), 'engang-test-'))
  onTestFinished(() => rm(folder, { recursive: true, force: true }))
  const script = fileURLToPath(new URL('../test/forgets-to-stop.ts', import.meta.url))
  const child = spawn(process.execPath, ['--import', 'tsx', script], {
    env: { ...process.env, TMPDIR: folder },
  })
  const port = Number.parseInt(`${await once(child.stdout, 'data')}`, 10)
  const data = async () => (await readdir(folder)).filter((name) => name.startsWith('engang-server-'))
  expect(await data()).toHaveLength(1)

  if (ending === 'exit') child.stdin.end()
  else child.kill(ending)
  await once(child, 'exit')
  await expect.poll(data, { timeout: 30_000 }).toEqual([])
  await expect(ask(port, 'PING')).rejects.toThrow(/ECONNREFUSED/)
})
