import assert from 'node:assert/strict'
import { assertFresh, assertProblem, assertReplay, json } from '../app/expectations.ts'
import { booked, fail } from '../app/replies.ts'
import { KEY } from '../app/server.ts'
import { each, type Topic } from './case.ts'
import { runsOnce, runsTwice } from './moves.ts'

const INVALID_KEYS = {
  'an empty key': '',
  'a key of 15 characters': 'a'.repeat(15),
  'a key of 129 characters': 'a'.repeat(129),
  'a key with a space': `${KEY} 1`,
  'a key with a slash': `${KEY}/1`,
  'a key with a letter outside ASCII': `${KEY}é`,
  'a key with one quote': `"${KEY}`,
  'a key that is long enough only with its quotes': `"${'a'.repeat(14)}"`,
}

export const keys: Topic = {
  async 'a request with no key passes through and costs no store call'(stage) {
    const server = await stage.mount()
    await runsTwice(server, { key: null })
    await runsTwice(server, { key: null, client: null })
    assert.equal(server.link.calls, 0)
  },

  async 'a request with no key gets an attempt that stores nothing'(stage) {
    const downstream = new Set<string>()
    const server = await stage.mount({
      async handler({ attempt, run }) {
        assert.equal(attempt.number, 1)
        assert.equal(attempt.signal.aborted, false)
        assert.equal(typeof attempt.release(), 'boolean')
        assert.equal(await attempt.step('book', async () => run), run)
        assert.equal(attempt.downstreamKey('charge'), attempt.downstreamKey('charge'))
        downstream.add(attempt.downstreamKey('charge'))
        return booked()
      },
    })
    await runsTwice(server, { key: null })
    assert.equal(downstream.size, 2)
    assert.equal(server.link.calls, 0)
  },

  ...each(['POST', 'PUT', 'PATCH', 'DELETE'], (method) => ({
    async [`a retried ${method} runs once`](stage) {
      await runsOnce(await stage.mount(), { method })
    },
  })),

  ...each(['GET', 'HEAD', 'OPTIONS'], (method) => ({
    async [`${method} ignores the key, even a malformed or a required one`](stage) {
      const server = await stage.mount({ options: { required: true } })
      for (const key of [KEY, '?', null]) await runsTwice(server, { method, key, type: null })
      assert.equal(server.link.calls, 0)
    },
  })),

  async 'a key is 16 to 128 letters, digits, dots, underscores and hyphens'(stage) {
    const server = await stage.mount()
    for (const key of ['a'.repeat(16), 'Z'.repeat(128), 'AZaz09._-AZaz09._-']) await runsOnce(server, { key })
  },

  ...each(Object.entries(INVALID_KEYS), ([name, key]) => ({
    async [`${name} is refused with the rule`](stage) {
      const server = await stage.mount()
      const answer = await server.send({ key })
      assertProblem(answer, 'key-invalid')
      assert.match(String(json(answer).detail), /16.*128/)
      assert.deepEqual([server.runs, server.link.calls], [0, 0])
    },
  })),

  async 'two keys in one request are refused'(stage) {
    const server = await stage.mount()
    assertProblem(await server.send({ headers: { 'idempotency-key': [KEY, `${KEY}2`] } }), 'key-invalid')
  },

  async 'two keys with one payload are two operations, even if only their letter case differs'(stage) {
    const server = await stage.mount()
    for (const key of [KEY, `${KEY}2`, KEY.toUpperCase()]) await runsOnce(server, { key })
  },

  async 'a quoted key is the same key'(stage) {
    const server = await stage.mount()
    const [first] = await runsOnce(server, { key: `"${KEY}"` })
    assertReplay(await server.send(), first)
  },

  async "the header's name may have any letter case"(stage) {
    const server = await stage.mount()
    const first = await server.send()
    assertReplay(await server.send({ key: null, headers: { 'IDEMPOTENCY-kEY': KEY } }), first)
  },

  async "two clients with one key are two operations, and neither sees the other's response"(stage) {
    const server = await stage.mount()
    const [acme] = await runsOnce(server)
    await runsOnce(server, { client: 'globex' })
    await runsOnce(server, { client: 'initech', body: '{"weight":3}' })
    assertReplay(await server.send(), acme)
  },

  async 'no scope and key run together into another pair'(stage) {
    const server = await stage.mount()
    await runsOnce(server, { client: 'a', key: `b.${KEY}` })
    await runsOnce(server, { client: 'a.b', key: KEY })
    await runsOnce(server, { client: 'ab.', key: KEY })
  },

  async 'a request and a run with the same scope and key are two operations'(stage) {
    const server = await stage.mount()
    await runsOnce(server)
    assert.deepEqual(await server.once.run({ scope: 'acme', key: KEY }, async () => 7), {
      value: 7,
      replayed: false,
    })
  },

  async 'a scope may be a constant, an integer or a promise'(stage) {
    for (const scope of ['single', () => 0, () => 42, async () => 'later'])
      await runsOnce(await stage.mount({ options: { scope } }), { client: null })
  },

  async 'a scope that is no text or integer is refused, never shared'(stage) {
    for (const given of [undefined, null, '', 1.5, Number.NaN, true, {}, ['acme']]) {
      const server = await stage.mount({ options: { scope: () => given as string } })
      assertProblem(await server.send(), 'scope-missing')
      assert.deepEqual([server.runs, server.link.calls], [0, 0])
    }
  },

  async 'a scope that throws or rejects gives the framework its error, and the key stays usable'(stage) {
    for (const scope of [fail, async () => fail()]) {
      const server = await stage.mount({ options: { scope } })
      assertFresh(await server.send(), 500)
      assert.equal(server.runs, 0)
    }
    await runsOnce(await stage.mount())
  },

  async 'a binding cannot be mounted without a scope'(stage) {
    for (const scope of [undefined, '']) await assert.rejects(stage.mount({ options: { scope } }), /scope/)
  },
}
