import { once as emitted } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createOnce } from '@engang/core'
import { idempotency } from '@engang/express'
import { memoryStore } from '@engang/memory'
import { onTestFinished } from 'vitest'
import { KEY, send } from './client.ts'

/** Serves an empty application until the test ends. Routes can be added at any time. */
export async function start(express, store = memoryStore()) {
  const app = express().set('env', 'test')
  const once = createOnce({ store, onEvent() {} })
  const server = app.listen(0, '127.0.0.1')
  await emitted(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return {
    app,
    port: server.address().port,
    guard: (options) => idempotency(once, { scope: 'acme', ...options }),
    send: (request) => send(server.address().port, request),
    state: async () => (await once.inspect({ kind: 'http', scope: 'acme', key: KEY })).state,
  }
}

/** A folder that lasts until the test ends. */
export async function scratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'engang-'))
  onTestFinished(() => rm(folder, { recursive: true, force: true }))
  return folder
}

/** A promise with its `open`. */
export function gate() {
  let open = () => {}
  const opened = new Promise((resolve) => {
    open = resolve
  })
  return Object.assign(opened, { open })
}
