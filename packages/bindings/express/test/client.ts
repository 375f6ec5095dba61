import { request } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { expect, vi } from 'vitest'

export const KEY = 'parcel-0123456789abcdef'

/** Sends a keyed JSON POST unless told otherwise, and decodes nothing. */
export function send(
  port,
  { method = 'POST', path = '/parcels', headers, body = '{"weight":2}', signal } = {},
) {
  return new Promise((resolve, reject) => {
    const all = { 'idempotency-key': KEY, 'content-type': 'application/json', ...headers }
    request({ host: '127.0.0.1', port, method, path, headers: all, signal, agent: false }, (response) => {
      const { statusCode: status, statusMessage, headers } = response
      buffer(response).then((bytes) => {
        const text = bytes.toString()
        const code = headers['content-type']?.includes('problem+json') ? JSON.parse(text).code : undefined
        const replayed = headers['idempotency-replayed'] === 'true'
        resolve({ status, statusMessage, headers, bytes, text, code, replayed })
      }, reject)
    })
      .on('error', reject)
      .end(body)
  })
}

/** Polls until `check` stops throwing. */
export const eventually = (check) => vi.waitFor(check, { timeout: 15_000, interval: 10 })

/** Retries for as long as the answer is `in-progress`. */
export const settled = (retry) =>
  eventually(async () => {
    const answer = await retry()
    expect(answer.code).not.toBe('in-progress')
    return answer
  })

const FRAMING = ['date', 'connection', 'content-length', 'transfer-encoding', 'idempotency-replayed']

/** Expects a replay with the status, the bytes and every header of `first`, however they are framed. */
export function expectReplay(retry, first) {
  const essence = ({ status, headers }) => ({
    status,
    headers: Object.fromEntries(Object.entries(headers).filter(([name]) => !FRAMING.includes(name))),
  })
  expect(essence(retry)).toEqual(essence(first))
  expect([first.replayed, retry.replayed]).toEqual([false, true])
  expect(retry.bytes.equals(first.bytes)).toBe(true)
}
