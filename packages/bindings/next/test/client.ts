import { randomUUID } from 'node:crypto'
import { expect } from 'vitest'

/** A client with one key. It sends JSON unless it is given a form. */
export function clientOf(url, key = randomUUID()) {
  return async (path, body = {}, init = {}) => {
    const isForm = body instanceof FormData
    const response = await fetch(url + path, {
      method: 'POST',
      redirect: 'manual',
      body: isForm ? body : JSON.stringify(body),
      ...init,
      headers: {
        ...(key && { 'idempotency-key': key }),
        ...(!isForm && { 'content-type': 'application/json' }),
        ...init.headers,
      },
    })
    const { status, headers } = response
    return { status, headers, text: await response.text(), replayed: headers.has('idempotency-replayed') }
  }
}

/** Sends a request twice, checks that the second answer replays the first, and gives both. */
export async function replays(send, ...request) {
  const first = await send(...request)
  const retry = await send(...request)
  expect(first.replayed).toBe(false)
  expect(retry).toMatchObject({ status: first.status, text: first.text, replayed: true })
  expect(retry.headers.get('location')).toBe(first.headers.get('location'))
  return [first, retry]
}

export const codeOf = ({ text }) => JSON.parse(text).code

export function upload(label) {
  const form = new FormData()
  form.set('to', 'Århus')
  form.set('label', new File([label], 'label.txt', { type: 'text/plain' }))
  return form
}
