import { randomUUID } from 'node:crypto'
import { once as emitted } from 'node:events'
import { createServer } from 'node:http'
import { createOnce } from '@engang/core'
import { idempotency } from '@engang/hono'
import { memoryStore } from '@engang/memory'
import { getRequestListener } from '@hono/node-server'
import { Hono } from 'hono'
import { expect, onTestFinished } from 'vitest'
import { quietly } from './subject.ts'

export const KEY = 'parcel-0123456789abcdef'

/** Serves a Node request listener until the test ends, and gives its URL. */
export async function listen(listener) {
  const server = createServer(listener)
  await emitted(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

/** Serves the routes that `build` adds, and gives a function that posts to them with one key. */
export async function start(build, store = memoryStore()) {
  const app = new Hono().onError(quietly)
  build(app, idempotency(createOnce({ store }), { scope: 'acme' }))
  const url = await listen(getRequestListener(app.fetch))
  const open = ({ path = '/', json = {}, headers, ...init } = {}) =>
    fetch(url + path, {
      method: 'POST',
      redirect: 'manual',
      body: JSON.stringify(json),
      ...init,
      headers: {
        'idempotency-key': KEY,
        ...(!init.body && { 'content-type': 'application/json' }),
        ...headers,
      },
    })
  async function send(request) {
    const response = await open(request)
    const { status, headers } = response
    return { status, headers, text: await response.text(), replayed: headers.has('idempotency-replayed') }
  }
  return Object.assign(send, { open })
}

/** A handler whose response no other run gives. */
export const book = (c) => c.json({ run: randomUUID() }, 201)

/** Sends a request twice, checks that the second answer replays the first, and gives both. */
export async function replays(send, status, request) {
  const first = await send(request)
  const retry = await send(request)
  expect(first).toMatchObject({ status, replayed: false })
  expect(retry).toMatchObject({ status, text: first.text, replayed: true })
  return [first, retry]
}

export const codeOf = ({ text }) => JSON.parse(text).code

/** A promise that the test resolves by calling `open`. */
export function gate() {
  let open: () => void
  const opened = new Promise((resolve) => {
    open = resolve
  })
  return { open, opened }
}
