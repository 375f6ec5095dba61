import assert from 'node:assert/strict'
import { assertFresh, assertProblem, assertReplay, codeOf, json } from '../app/expectations.ts'
import { down } from '../app/link.ts'
import { fail, unique } from '../app/replies.ts'
import { until } from '../app/waiting.ts'
import { each, type Topic } from './case.ts'
import { crash, crowd, DAY, ID, MINUTE, PAST_LEASE, runsOnce } from './moves.ts'

const FOUND = { value: { status: 201, headers: { location: '/parcels/7' }, body: '{"id":7}' } }

const NO_VERDICT = {
  'says unknown': async () => 'unknown' as const,
  throws: fail,
  rejects: async () => fail(),
  'returns nothing': async () => undefined as never,
}

export const recovery: Topic = {
  async "recover: 'rerun' runs a failed operation again, as the next attempt"(stage) {
    const server = await stage.mount({
      options: { recover: 'rerun' },
      handler({ attempt, run }) {
        if (run === 1) fail()
        return unique(run === 2 ? 502 : 201, { 'x-attempt': String(attempt.number) })
      },
    })
    assertFresh(await server.send(), 500)
    assertFresh(await server.send(), 502)
    const [third] = await runsOnce(server)
    assert.equal(third.headers['x-attempt'], '3')
  },

  async 'a rerun does not extend the key'(stage) {
    await crash(stage)
    stage.skip(DAY - 5 * MINUTE)
    const server = await stage.mount({ options: { recover: 'rerun' } })
    await runsOnce(server)
    stage.skip(5 * MINUTE)
    await runsOnce(server)
  },

  async 'a value that recover finds is stored and answered, and nothing runs'(stage) {
    await crash(stage)
    let lookUps = 0
    const recover = async (): Promise<typeof FOUND> => {
      lookUps++
      return FOUND
    }
    const server = await stage.mount({ options: { recover } })
    const found = await server.send()
    assert.deepEqual([found.status, found.headers.location, json(found)], [201, '/parcels/7', { id: 7 }])
    assertReplay(await server.send(), found)
    assert.deepEqual([lookUps, server.runs], [1, 0])
  },

  ...each(Object.entries(NO_VERDICT), ([name, recover]) => ({
    async [`a recover that ${name} leaves the doubt as it was`](stage) {
      await crash(stage)
      const failed = await (await stage.mount({ handler: () => unique(502) })).send({ client: 'globex' })
      const server = await stage.mount({ options: { recover } })
      for (let turn = 0; turn < 2; turn++) {
        assertProblem(await server.send(), 'in-doubt')
        assertReplay(await server.send({ client: 'globex' }), failed)
      }
      assert.equal(server.runs, 0)
      await runsOnce(await stage.mount({ options: { recover: 'rerun' } }))
    },
  })),

  ...each(['failed', 'vanished'], (owner) => ({
    async [`recover is told of an owner that ${owner}, with its meta and the retry's own request`](stage) {
      const before = stage.now()
      const draft = { headers: { 'x-order': 'first' } }
      const options = { meta: (request: unknown) => ({ order: stage.header(request, 'x-order') }) }
      if (owner === 'vanished') await crash(stage, { options }, draft)
      else await (await stage.mount({ options, handler: fail })).send(draft)
      const told: unknown[] = []
      const server = await stage.mount({
        options: {
          ...options,
          async recover({ kind, scope, key, meta, number, owner, startedAt, request }) {
            const inTime = Number(startedAt) >= before && Number(startedAt) <= stage.now()
            told.push({
              kind,
              scope,
              key,
              meta,
              number,
              owner,
              inTime,
              order: stage.header(request, 'x-order'),
            })
            return 'rerun' as const
          },
        },
      })
      await runsOnce(server, { headers: { 'x-order': 'retry' } })
      assert.deepEqual(told, [
        { ...ID, meta: { order: 'first' }, number: 1, owner, inTime: true, order: 'retry' },
      ])
    },
  })),

  async 'recover is not asked about another payload'(stage) {
    await crash(stage)
    let lookUps = 0
    const server = await stage.mount({ options: { recover: async () => (++lookUps ? 'rerun' : 'unknown') } })
    assertProblem(await server.send({ body: '{}' }), 'mismatch')
    assert.equal(lookUps, 0)
  },

  ...each([FOUND, 'rerun' as const], (verdict) => ({
    async [`twenty callers cause one look-up and ${verdict === FOUND ? 'no' : 'one'} rerun`](stage) {
      await crash(stage)
      const gate = stage.gate()
      let lookUps = 0
      const recover = async (): Promise<typeof verdict> => {
        lookUps++
        await gate.pass()
        return verdict
      }
      const setup = { options: { recover } }
      const [one, two] = [await stage.mount(setup), await stage.mount(setup)]
      const callers = crowd([one, two], 10)
      let answered = 0
      for (const caller of callers) caller.then(() => answered++, Boolean)
      await until('all but one are answered', () => answered >= 19 || lookUps > 1)
      gate.open()
      const answers = await Promise.all(callers)
      assert.equal(answers.filter((answer) => codeOf(answer) === 'in-progress').length, 19)
      assert.equal(answers.filter((answer) => answer.status === 201).length, 1)
      assert.deepEqual([lookUps, one.runs + two.runs], [1, verdict === FOUND ? 0 : 1])
    },
  })),

  async 'a crash inside recover loses nothing'(stage) {
    await crash(stage, { options: { meta: { order: 7 } } })
    const gate = stage.gate()
    const dying = await stage.mount({ options: { recover: () => gate.pass().then(fail) } })
    dying.abandon()
    await gate.reached
    dying.link.fault = down
    stage.skip(PAST_LEASE)
    let told: unknown
    const server = await stage.mount({
      options: {
        async recover({ meta, number }) {
          told = { meta, number }
          return 'rerun' as const
        },
      },
    })
    await runsOnce(server)
    assert.deepEqual(told, { meta: { order: 7 }, number: 1 })
  },
}
