import { expect, test } from 'vitest'
import { judge } from './state.ts'

const open = { status: 'open', fingerprint: 'same', expiresAt: 100, leaseUntil: 50 }
const slow = { ...open, leaseUntil: 200 }
const done = { status: 'completed', fingerprint: 'same', expiresAt: 100 }

test.each([
  ['an unseen key is new', undefined, 'http', 'same', 0, 'new'],
  ['a freed key is new, whatever the payload', { status: 'freed' }, 'http', 'other', 0, 'new'],
  ['a key under a lease is in progress', open, 'http', 'same', 49, 'in-progress'],
  ['a key whose lease has lapsed is in doubt', open, 'http', 'same', 50, 'in-doubt'],
  ['a finished key is completed', done, 'http', 'same', 99, 'completed'],
  ['another request is a mismatch while the first runs', open, 'http', 'other', 0, 'mismatch'],
  ['another request is a mismatch while the first is in doubt', open, 'http', 'other', 60, 'mismatch'],
  ['another request is a mismatch once the first has finished', done, 'http', 'other', 0, 'mismatch'],
  ['a key past its lifetime is expired', done, 'run', 'same', 100, 'expired'],
  ['expiry outranks a mismatch', done, 'http', 'other', 100, 'expired'],
  ['a running key does not expire', slow, 'http', 'same', 150, 'in-progress'],
  ['a running key past its lifetime still refuses another request', slow, 'http', 'other', 150, 'mismatch'],
  ['doubt expires in a binding', open, 'graphql', 'same', 100, 'expired'],
  ['doubt does not expire with run', open, 'run', 'same', 1e15, 'in-doubt'],
])('%s', (_sentence, record, kind, fingerprint, now, state) => {
  expect(judge(record, { kind, fingerprint }, now).state).toBe(state)
})
