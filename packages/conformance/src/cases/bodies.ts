import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import { gzipSync } from 'node:zlib'
import { assertProblem, codeOf } from '../app/expectations.ts'
import { whole } from '../app/replies.ts'
import type { Draft } from '../app/server.ts'
import type { Handler } from '../app/stage.ts'
import { each, parsedOrNot, type Topic } from './case.ts'
import { MIB, runsOnce } from './moves.ts'
import { multipart } from './multipart.ts'

const BINARY = 'application/octet-stream'

const echo: Handler = async ({ bytes }) => whole(await bytes())

const nested = (depth: number): string => '['.repeat(depth) + ']'.repeat(depth)

function* endless(): Iterable<Uint8Array> {
  const chunk = Buffer.alloc(MIB)
  while (true) yield chunk
}

const UNREAD: Record<string, () => Draft> = {
  'a JSON body': () => ({ body: '\uFEFF{ "b": 1,\n"a": 9007199254740993 }' }),
  'a malformed JSON body': () => ({ body: '{"a":' }),
  'an empty body': () => ({ body: '' }),
  'a binary body of 1 MiB': () => ({ type: BINARY, body: randomBytes(MIB) }),
  'an upload': () => multipart({}),
}

export const bodies: Topic = {
  ...each(Object.entries(UNREAD), ([name, make]) => ({
    async [`${name} that no parser has read stays readable, byte for byte`](stage) {
      const draft = make()
      const [first] = await runsOnce(await stage.mount({ handler: echo }), draft, 200)
      assert.ok(first.body.equals(Buffer.from(draft.body as string)))
    },
  })),

  async 'a chunked body stays readable, even an empty one'(stage) {
    const server = await stage.mount({ handler: echo })
    for (const body of [[], [randomBytes(10), randomBytes(100_000), randomBytes(1)]]) {
      const [first] = await runsOnce(server, { client: `client-${body.length}`, type: BINARY, body }, 200)
      assert.ok(first.body.equals(Buffer.concat(body)))
    }
  },

  ...parsedOrNot((parsed) => ({
    async 'JSON may nest 256 deep, and is refused beyond that'(stage) {
      const server = await stage.mount({ parsed })
      assertProblem(await server.send({ body: nested(257) }), 'payload-too-deep')
      // A framework's own parser may be the first to refuse this one.
      const deepest = await server.send({ body: nested(50_000) })
      assert.equal(deepest.status, 400)
      if (!parsed) assertProblem(deepest, 'payload-too-deep')
      assert.equal(server.link.calls, 0)
      await runsOnce(server, { body: nested(256) })
    },

    async 'brackets inside a string are no nesting'(stage) {
      await runsOnce(await stage.mount({ parsed }), { body: JSON.stringify([`"${'[{'.repeat(300)}`]) })
    },
  })),

  async 'an endless body is refused'(stage) {
    const server = await stage.mount()
    // A server that closes on unread bytes resets the connection, which can outrun its answer.
    const answer = await server.send({ type: BINARY, body: endless() }).catch(() => undefined)
    if (answer) assertProblem(answer, 'payload-too-large')
    assert.ok(server.events.some((event) => event.type === 'refused' && event.code === 'payload-too-large'))
    assert.deepEqual([server.runs, server.link.calls], [0, 0])
  },

  async 'maxRequestBytes is the largest body that Engang reads'(stage) {
    const server = await stage.mount({ options: { maxRequestBytes: 1000 } })
    for (const body of [Buffer.alloc(1001), [Buffer.alloc(1000), Buffer.alloc(1)]])
      assertProblem(await server.send({ type: BINARY, body }), 'payload-too-large')
    await runsOnce(server, { type: BINARY, body: Buffer.alloc(1000) })
  },

  async 'a small gzip body that unpacks past the limit is refused'(stage) {
    const server = await stage.mount({ options: { maxRequestBytes: 10_000 } })
    const body = gzipSync(JSON.stringify([' '.repeat(MIB)]))
    assertProblem(await server.send({ body, headers: { 'content-encoding': 'gzip' } }), 'payload-too-large')
  },

  async 'the limits do not apply to a request with no key'(stage) {
    const server = await stage.mount({ options: { maxRequestBytes: 100 } })
    assert.equal(codeOf(await server.send({ key: null, body: nested(300) })), undefined)
    assert.equal(server.runs, 1)
  },

  async 'a client that hangs up halfway through its body leaves the key usable'(stage) {
    const server = await stage.mount()
    const hangUp = server.abandon({ body: '{"weight"', headers: { 'content-length': 12 } })
    await runsOnce(server, { client: 'globex' })
    await hangUp()
    await runsOnce(server)
  },
}
