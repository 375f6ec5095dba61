import assert from 'node:assert/strict'
import type { Answer } from './wire.ts'

/** The contract's own table, written apart from core's so that a change to either shows. */
const STATUS = {
  'key-missing': 400,
  'key-invalid': 400,
  'payload-too-deep': 400,
  'signature-invalid': 400,
  'scope-missing': 401,
  'in-progress': 409,
  'result-not-kept': 410,
  'payload-too-large': 413,
  mismatch: 422,
  'in-doubt': 500,
  'store-unavailable': 503,
}

const REPLAYED = 'idempotency-replayed'

function show({ status, headers, body }: Answer): string {
  return `${status}${headers[REPLAYED] ? ' (replayed)' : ''} ${body.subarray(0, 300)}`
}

/** The body as JSON. */
export function json({ body }: Answer): Record<string, unknown> {
  return JSON.parse(body.toString())
}

/** The `code` of one of Engang's own answers, and undefined for any other answer. */
export function codeOf(answer: Answer): unknown {
  return answer.headers['content-type']?.startsWith('application/problem+json')
    ? json(answer).code
    : undefined
}

/** Whether the answer is marked as a replay. */
export function isReplay(answer: Answer): boolean {
  return answer.headers[REPLAYED] === 'true'
}

/** The application gave this answer just now. */
export function assertFresh(answer: Answer, status = 201): void {
  const fresh = answer.status === status && !(REPLAYED in answer.headers) && !codeOf(answer)
  assert.ok(fresh, `Expected a fresh ${status}, got ${show(answer)}`)
}

/** `answer` is marked as a replay, and has the status, bytes, media type and location of `first`. */
export function assertReplay(answer: Answer, first: Answer): void {
  const same = isReplay(answer) && answer.status === first.status && answer.body.equals(first.body)
  assert.ok(same, `Expected a replay of ${show(first)}, got ${show(answer)}`)
  for (const name of ['content-type', 'location']) assert.equal(answer.headers[name], first.headers[name])
}

/** Engang refused with this code, as an RFC 9457 problem that says when to retry only where that helps. */
export function assertProblem(answer: Answer, code: keyof typeof STATUS): void {
  assert.ok(codeOf(answer) === code, `Expected ${code}, got ${show(answer)}`)
  assert.equal(answer.status, STATUS[code])
  const { status, title, detail } = json(answer)
  assert.equal(status, answer.status)
  assert.ok(title && detail, `A problem has a title and a detail: ${show(answer)}`)
  const transient = code === 'in-progress' || code === 'store-unavailable'
  assert.match(answer.headers['retry-after'] ?? '', transient ? /^[1-9]\d*$/ : /^$/)
}

/** The retry of a failure got that failure again, or `in-doubt` where the binding never saw it rendered. */
export function assertDoubt(answer: Answer, first: Answer): void {
  if (codeOf(answer)) assertProblem(answer, 'in-doubt')
  else assertReplay(answer, first)
}
