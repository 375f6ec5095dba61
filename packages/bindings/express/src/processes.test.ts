import { randomUUID } from 'node:crypto'
import { type Server, startRedis } from '@engang/servers'
import { Redis } from 'ioredis'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { startChild } from '../test/child.ts'
import { eventually, expectReplay, settled } from '../test/client.ts'
import { versions } from '../test/versions.ts'

/** Long enough to see a lease hold on a loaded machine, and short enough to wait out. */
const SHORT_LEASE_MS = 3_000

let server: Server
let redis: Redis
beforeAll(async () => {
  server = await startRedis()
  redis = new Redis(server.url)
})
afterAll(async () => {
  redis?.disconnect()
  await server?.stop()
})

function operation() {
  const key = randomUUID()
  const bookings = async () => Number(await redis.get(`bookings:${key}`))
  return {
    send: (to, headers) => to.send({ headers: { 'idempotency-key': key, ...headers } }),
    bookings,
    booked: () => eventually(async () => expect(await bookings()).toBe(1)),
    labels: async () => Number(await redis.get(`labels:${key}`)),
    aborted: () => redis.lrange(`aborted:${key}`, 0, -1),
    go: () => redis.rpush(`go:${key}`, 'go'),
  }
}

const HOLD = { 'x-hold': 'yes' }

describe.each(versions)('processes of %s on one Redis', (version) => {
  const start = (leaseMs) =>
    startChild('./booking-server.ts', { args: [version, server.url, leaseMs], execArgv: ['--import', 'tsx'] })

  async function startVictim() {
    const victim = await start(SHORT_LEASE_MS)
    onTestFinished(victim.kill)
    return victim
  }

  let peers = []
  beforeAll(async () => {
    peers = await Promise.all([start(30_000), start(30_000), start(30_000)])
  })
  afterAll(() => Promise.all(peers.map((peer) => peer.kill())))

  it('book once for fifty identical requests at once', async () => {
    const { send, bookings } = operation()
    const answers = await Promise.all(Array.from({ length: 50 }, (_, index) => send(peers[index % 3])))
    const [first, ...others] = answers.filter((answer) => !answer.replayed && answer.code !== 'in-progress')
    expect([first.status, others]).toEqual([201, []])
    for (const answer of answers.filter((answer) => answer.replayed)) expectReplay(answer, first)
    for (const peer of peers) expectReplay(await send(peer), first)
    expect(await bookings()).toBe(1)
  })

  it('answer 409 after a kill -9 until the lease lapses, then in-doubt, until recover finds the booking', async () => {
    const { send, booked, bookings } = operation()
    const victim = await startVictim()
    const lost = expect(send(victim, HOLD)).rejects.toThrow()
    await booked()
    await victim.kill()
    await lost
    expect((await send(peers[0])).code).toBe('in-progress')
    expect((await settled(() => send(peers[0]))).code).toBe('in-doubt')
    expect(await send(peers[1], { 'x-recover': 'look-up' })).toMatchObject({ status: 201, text: 'found 1' })
    expect(await send(peers[2])).toMatchObject({ status: 201, text: 'found 1', replayed: true })
    expect(await bookings()).toBe(1)
  })

  it('take over from one that is frozen past its lease, which wakes aborted and changes nothing', async () => {
    const { send, booked, labels, aborted, go } = operation()
    const victim = await startVictim()
    const late = send(victim, HOLD)
    await booked()
    victim.signal('SIGSTOP')
    const taken = await settled(() => send(peers[0], { 'x-recover': 'rerun' }))
    expect(taken).toMatchObject({ status: 201, text: '{"booking":2}' })
    await go()
    victim.signal('SIGCONT')
    expect(await late).toMatchObject({ status: 201, text: taken.text, replayed: true })
    await eventually(async () => expect(await aborted()).toEqual(['false', 'true']))
    expectReplay(await send(peers[1]), taken)
    expect(await labels()).toBe(1)
  })
})
