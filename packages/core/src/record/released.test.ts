import { memoryStore } from '@engang/memory'
import { beforeEach, describe, expect, test } from 'vitest'
import { callsOn, LONG_KEY, PDF, REQUESTS, RICH, WRITTEN_AT } from '../../test/recorded.ts'
import v1 from '../../test/records/v1.json'
import expiredDoubt from '../../test/records/v1-expired-doubt.json'
import { DAY, listed, never, refusal } from '../../test/rig.ts'

async function storeOf(records) {
  const store = memoryStore()
  for (const [key, value] of Object.entries(records))
    await store.swap({ key, value, revision: 'old', dueAt: 0 }, null)
  return store
}

describe('a record of version 1', () => {
  let store = memoryStore()
  let calls = callsOn(store, 0)

  beforeEach(async () => {
    store = await storeOf(v1)
    calls = callsOn(store, WRITTEN_AT + 60_000)
  })

  test('replays its value', async () => {
    expect((await calls.run('json', never)).value).toEqual({ id: 1 })
    expect((await calls.run('rich', never)).value).toStrictEqual(RICH)
    expect((await calls.runEncrypted('encrypted', never)).value).toBe('secret')
    expect(await refusal(calls.run('not-kept', never))).toBe('result-not-kept')
  })

  test('keeps its lifetime', async () => {
    const later = callsOn(store, WRITTEN_AT + DAY)
    expect((await later.run('permanent', never)).value).toBe(1)
    expect((await later.run('json', () => 2)).replayed).toBe(false)
  })

  test('runs only if it was freed, or an operator allowed it', async () => {
    expect((await calls.run('freed', ({ number }) => number)).value).toBe(1)
    expect((await calls.run('may-rerun', ({ number }) => number)).value).toBe(2)
    expect(await refusal(calls.run(LONG_KEY, never))).toBe('in-doubt')
  })

  test('keeps its steps and its downstream keys', async () => {
    const work = async ({ step, downstreamKey }) => (await step('charge', never)) === downstreamKey('charge')
    expect((await calls.run('vanished', work, { recover: 'rerun' })).value).toBe(true)
  })

  test('is listed while in doubt', async () => {
    await calls.once.forget({ scope: 'shop', key: 'encrypted' })
    expect(await listed(calls.once)).toMatchObject([
      { key: 'vanished', owner: 'vanished', meta: { sent: 1 }, startedAt: WRITTEN_AT },
      { key: LONG_KEY, owner: 'failed' },
      { key: 'may-rerun' },
      { kind: 'http', key: 'failed' },
    ])
  })

  test.each(Object.entries(REQUESTS))('knows its %s request again', async (name, request) => {
    const { reply } = await calls.post(name, request)
    expect(reply).toMatchObject({ status: 201, headers: { location: '/parcels/1' }, body: Buffer.from(name) })
  })

  test('replays every kind of response', async () => {
    const replyTo = async (key) => (await calls.post(key, REQUESTS.empty)).reply
    expect(await replyTo('binary')).toMatchObject({ status: 200, headers: { link: ['a', 'b'] }, body: PDF })
    expect(await replyTo('failed')).toMatchObject({ status: 502, body: Buffer.from('carrier') })
    expect(JSON.parse((await replyTo('too-large')).body)).toMatchObject({ status: 410, originalStatus: 201 })
    expect((await calls.deliver()).reply.status).toBe(202)
  })
})

test('the copy of an expired doubt, of version 1, is listed and resolved apart from the next use of its key', async () => {
  const { once, post } = callsOn(await storeOf(expiredDoubt), WRITTEN_AT + 60_000)
  const id = { kind: 'http', scope: 'shop', key: 'expired' }
  const doubts = await listed(once)
  expect(doubts).toMatchObject([{ ...id, number: 1, owner: 'failed', startedAt: WRITTEN_AT - DAY }])
  expect(await once.inspect(doubts[0])).toMatchObject({ ...id, state: 'expired', expiresAt: WRITTEN_AT })

  await once.resolve(doubts[0], { value: { status: 201, body: 'first use' } })
  expect(await listed(once)).toEqual([])
  expect((await post('expired', REQUESTS.empty)).reply.body).toEqual(Buffer.from('next use'))
})
