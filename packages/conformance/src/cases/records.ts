import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import type { Row } from '@engang/core/store'
import { assertFresh, assertProblem } from '../app/expectations.ts'
import type { Server } from '../app/server.ts'
import { each, type Topic } from './case.ts'
import { DAY, HOUR, ID, runsOnce } from './moves.ts'

/** What a row may come to hold, given its own value and that of another client's row. */
const UNREADABLE: Record<string, (own: string, anothers: string) => string> = {
  'a record that was cut short': (own) => own.slice(0, -1),
  'a record of an unknown version': (own) => `9${own}`,
  "another client's record": (_own, anothers) => anothers,
  "another program's value": () => '{"from":"another program"}',
}

/** Completes a request, and reads the row that it leaves in the store. */
async function rowOf(server: Server, client: string): Promise<Row> {
  assertFresh(await server.send({ client }))
  const key = server.link.lastKey
  const found = await server.link.get(key)
  assert.ok(found, 'The request left no record.')
  return { ...found, key }
}

export const records: Topic = each(Object.entries(UNREADABLE), ([name, spoil]) => ({
  async [`${name} is an error and never a second run, until the key is forgotten`](stage) {
    // Each of these options runs the handler in some other kind of trouble.
    const server = await stage.mount({ options: { recover: 'rerun', unguardedWhenStoreDown: true } })
    const anothers = await rowOf(server, 'globex')
    const { key, value, revision } = await rowOf(server, ID.scope)
    const spoilt = { key, value: spoil(value, anothers.value), revision: randomUUID() }
    await server.link.swap({ ...spoilt, purgeAt: Date.now() + HOUR }, revision)

    assertProblem(await server.send(), 'store-unavailable')
    stage.skip(2 * DAY)
    assertProblem(await server.send(), 'store-unavailable')
    assert.equal(server.runs, 2)
    assert.ok(server.events.some((event) => event.type === 'record-unreadable'))
    assert.equal((await server.link.get(key))?.value, spoilt.value)

    await server.once.forget(ID)
    await runsOnce(server)
  },
}))
