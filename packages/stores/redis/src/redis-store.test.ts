import { inspect } from 'node:util'
import type { Store } from '@engang/core/store'
import { freePort, startProxy, startRedis, startRedisCluster } from '@engang/servers'
import { afterAll, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { listDue, majors, owned, row } from '../test/clients.ts'
import { redisStore } from './index.ts'

const [server, cluster] = await Promise.all([startRedis(), startRedisCluster()])
afterAll(() => Promise.all([server.stop(), cluster.stop()]))

it.each([
  ['a URL', 'redis://user:secret@127.0.0.1'],
  ['options', { host: '127.0.0.1' }],
  ['a node-redis client', { isOpen: true, sendCommand() {}, evalSha() {} }],
  ['nothing', undefined],
])('refuses %s at construction, and names the fix', (_, client) => {
  expect(() => redisStore(client)).toThrow(/takes an ioredis client.*new Redis\(url\)/)
})

describe.each(majors)('$name', ({ Redis, Cluster }) => {
  let redis: InstanceType<typeof Redis>
  let store: Store

  beforeEach(async () => {
    redis = owned(new Redis(server.url))
    store = redisStore(redis)
    await redis.replicaof('NO', 'ONE')
    await redis.flushall()
    await redis.config('SET', 'maxmemory', '0', 'maxmemory-policy', 'noeviction')
  })

  async function behindProxy(options) {
    const proxy = await startProxy(server.port)
    const client = owned(new Redis(proxy.route(server.url), options))
    onTestFinished(() => {
      client.disconnect()
      return proxy.stop()
    })
    return { proxy, client, store: redisStore(client) }
  }

  const evict = (node = redis) => node.config('SET', 'maxmemory', '1gb', 'maxmemory-policy', 'volatile-lru')

  it('reads a row as 0.1 lays it out', async () => {
    await redis.set('eg:k', '~r.1|5|æ|b')
    expect(await store.get('k')).toEqual({ revision: 'r.1', value: 'æ|b' })
    expect(await store.due(5)[Symbol.asyncIterator]().next()).toMatchObject({ value: 'k' })
  })

  it('refuses a bad option at construction, by name', () => {
    expect(() => redisStore(redis, { prefix: 1 })).toThrow(/prefix/)
    expect(() => redisStore(redis, { prefx: 'app:' })).toThrow('`prefx` is not an option')
    expect(() => redisStore(redis, 'app:')).toThrow(/options/)
    expect(() => redisStore(redis, { allowEviction: 'false' })).toThrow(/allowEviction/)
  })

  it('opens no connection at construction', () => {
    const lazy = owned(new Redis(server.url, { lazyConnect: true }))
    redisStore(lazy)
    expect(lazy.status).toBe('wait')
  })

  it('keeps a row as one plain string, in a format that later versions must read', async () => {
    await store.swap({ key: 'a', revision: 'r1', value: 'x|y', dueAt: 5 }, null)
    await store.swap({ key: 'b', revision: 'r2', value: 'z' }, null)
    expect(await redis.dbsize()).toBe(2)
    expect(await redis.mget('eg:a', 'eg:b')).toEqual(['~r1|5|x|y', '~r2||z'])
  })

  it("sets a lifetime by this process's clock, whatever the server's says", async () => {
    vi.useFakeTimers({ now: 1000, toFake: ['Date'] })
    onTestFinished(() => vi.useRealTimers())
    await store.swap(row({ key: 'a', purgeAt: 601_000 }), null)
    expect(await redis.pttl('eg:a')).toSatisfy((ttl) => ttl > 500_000 && ttl <= 600_000)
  })

  it('sends the swaps of one turn as one command, and gets no written value back', async () => {
    await store.swap(row(), null)
    const sent = vi.spyOn(redis, 'sendCommand')
    const before = redis.stream.bytesRead
    await Promise.all(Array.from({ length: 10 }, () => store.swap(row({ value: 'x'.repeat(600) }), null)))
    expect(sent).toHaveBeenCalledOnce()
    expect(redis.stream.bytesRead - before).toBeLessThan(60)
  })

  it('keeps stores with different prefixes apart, glob characters included', async () => {
    const [glob, plain] = ['a*:', 'ab:'].map((prefix) => redisStore(redis, { prefix }))
    await glob.swap(row({ key: 'mine', dueAt: 1 }), null)
    for (const key of ['mine', 'x']) await plain.swap(row({ key, dueAt: 1 }), null)
    expect(await listDue(plain, 1)).toEqual(['mine', 'x'])
    const scanned = vi.spyOn(redis, 'scan')
    expect(await listDue(glob, 1)).toEqual(['mine'])
    expect((await scanned.mock.results[0].value)[1]).toEqual(['a*:mine'])
  })

  it.each(['', '1', 'OK', '{"a":1}', '~r1', '~r1|soon|x'])(
    'takes the foreign value %j for an error',
    async (text) => {
      await redis.set('eg:a', text)
      await expect(store.get('a')).rejects.toThrow(/"eg:a".*did not write/)
      await expect(store.swap(row({ key: 'a' }), null)).rejects.toThrow(/did not write/)
      await expect(store.swap(row({ key: 'a' }), 'r2')).rejects.toThrow(/did not write/)
      expect(await redis.get('eg:a')).toBe(text)
    },
  )

  it('fails only the swap whose key has another type, and lists past that key', async () => {
    await redis.hset('eg:hash', 'field', 'kept')
    const swaps = [
      ['a', null],
      ['hash', null],
      ['hash', 'r1'],
      ['b', null],
    ]
    const results = await Promise.allSettled(
      swaps.map(([key, expected]) => store.swap(row({ key, dueAt: 1 }), expected)),
    )
    const refused = expect.stringContaining('WRONGTYPE')
    expect(results.map((result) => result.reason?.message)).toEqual([undefined, refused, refused, undefined])
    await expect(store.get('hash')).rejects.toThrow(/WRONGTYPE/)
    expect(await redis.hget('eg:hash', 'field')).toBe('kept')
    expect(await listDue(store, 1)).toEqual(['a', 'b'])
  })

  it('still answers with held rows when the server is out of memory', async () => {
    const held = row()
    await store.swap(held, null)
    await redis.config('SET', 'maxmemory', '1')
    const [write, replay] = await Promise.allSettled([
      store.swap(row(), null),
      store.swap(row({ key: held.key }), null),
    ])
    expect(write.reason.message).toMatch(/OOM/)
    expect(replay.value).toEqual({ revision: held.revision, value: held.value })
  })

  it('lets reconnectOnError see that the server has become a replica', async () => {
    const reconnectOnError = vi.fn(() => false)
    await redis.replicaof('127.0.0.1', await freePort())
    const demoted = redisStore(owned(new Redis(server.url, { reconnectOnError })))
    await expect(demoted.swap(row(), null)).rejects.toThrow(/READONLY/)
    expect(reconnectOnError).toHaveBeenCalledOnce()
  })

  it('keeps values and the password out of its errors, which get logged', async () => {
    const logged = (call) => call.then(expect.unreachable, (error) => inspect(error, { depth: null }))
    await redis.replicaof('127.0.0.1', await freePort())
    const refused = await logged(store.swap(row({ value: 'a secret' }), null))
    expect(refused).toContain('READONLY')
    expect(refused).not.toContain('a secret')

    const stranger = redisStore(owned(new Redis(server.url, { username: 'nobody', password: 'a secret' })))
    const calls = [stranger.swap(row(), null), stranger.get('a'), listDue(stranger, 0)]
    for (const error of await Promise.all(calls.map(logged))) {
      expect(error).toContain('WRONGPASS')
      expect(error).not.toContain('a secret')
    }
  })

  it('works on after SCRIPT FLUSH', async () => {
    for (const key of ['a', 'b']) {
      const written = row({ key, dueAt: 1 })
      expect(await store.swap(written, null)).toMatchObject({ revision: written.revision })
      expect(await store.get(key)).toMatchObject({ revision: written.revision })
      expect(await listDue(store, 1)).toContain(key)
      await redis.script('FLUSH')
    }
  })

  it('answers with its own write when the reply is lost and the client sends it again', async () => {
    const { proxy, store } = await behindProxy()
    let expected = null
    for (const revision of ['created', 'replaced']) {
      const dropped = proxy.dropNextReply(revision)
      const answer = store.swap(row({ key: 'a', revision }), expected)
      await dropped
      expect(await redis.get('eg:a')).toContain(revision)
      expect(await answer).toEqual({ revision, value: 'value' })
      expected = revision
    }
  })

  it('does not let a write that is sent again undo the next one', async () => {
    const { proxy, client, store: far } = await behindProxy({ retryStrategy: () => 10 })
    await client.ping()
    client.once('close', proxy.refuse)
    const dropped = proxy.dropNextReply('first')
    const refusing = new Promise((resolve) => client.once('close', resolve))
    const answer = far.swap(row({ key: 'a', revision: 'first' }), null)
    await Promise.all([dropped, refusing])
    await store.swap(row({ key: 'a', revision: 'second' }), 'first')
    proxy.heal()
    expect(await answer).toMatchObject({ revision: 'second' })
    expect(await store.get('a')).toMatchObject({ revision: 'second' })
  })

  it('rejects while the server is away, and then still checks its policy', async () => {
    await evict()
    const { proxy, client, store } = await behindProxy({ maxRetriesPerRequest: 0, retryStrategy: () => 10 })
    proxy.refuse()
    await expect(store.swap(row(), null)).rejects.toThrow(/retries/)
    await expect(store.get('a')).rejects.toThrow(/retries/)
    proxy.heal()
    await expect.poll(() => client.status, { timeout: 30_000 }).toBe('ready')
    await expect(store.swap(row(), null)).rejects.toThrow(/noeviction/)
  })

  it('refuses a server that evicts, writes nothing, and works once the policy is mended', async () => {
    await evict()
    await expect(store.swap(row(), null)).rejects.toThrow(/volatile-lru.*noeviction.*allowEviction: true/)
    expect(await redis.dbsize()).toBe(0)
    await redis.config('SET', 'maxmemory-policy', 'noeviction')
    expect(await store.swap(row(), null)).not.toBeNull()
  })

  it('accepts an evicting policy with allowEviction, or with no memory limit', async () => {
    await evict()
    expect(await redisStore(redis, { allowEviction: true }).swap(row(), null)).not.toBeNull()
    await redis.config('SET', 'maxmemory', '0')
    expect(await store.swap(row(), null)).not.toBeNull()
  })

  it('notices within a minute that the policy has changed', async () => {
    vi.useFakeTimers({ toFake: ['performance'] })
    onTestFinished(() => vi.useRealTimers())
    await store.swap(row(), null)
    await evict()
    vi.advanceTimersByTime(60_001)
    const refusal = () => store.swap(row(), null).catch((error) => error.message)
    await expect.poll(refusal, { timeout: 30_000 }).toMatch(/noeviction/)
  })

  it('works as a user with only the documented commands, to whom the policy is hidden', async () => {
    await evict()
    const commands = ['+eval', '+evalsha', '+get', '+set', '+getrange', '+scan']
    await redis.acl('SETUSER', 'app', 'reset', 'on', '>test', '~eg:*', ...commands)
    const login = { username: 'app', password: 'test', enableReadyCheck: false }
    const limited = redisStore(owned(new Redis(server.url, login)))
    await limited.swap(row({ key: 'a', dueAt: 1 }), null)
    expect(await limited.get('a')).toMatchObject({ value: 'value' })
    expect(await listDue(limited, 1)).toEqual(['a'])
  })

  it('refuses a Cluster in which one primary evicts', async () => {
    const node = owned(new Redis(cluster.members[2].url))
    await evict(node)
    const clustered = redisStore(owned(new Cluster([cluster.url])))
    await expect(clustered.swap(row(), null)).rejects.toThrow(/noeviction/)
    await node.config('SET', 'maxmemory', '0')
    expect(await clustered.swap(row(), null)).not.toBeNull()
  })

  it('lists every node of a Cluster that is still connecting, with a keyPrefix in redisOptions', async () => {
    const redisOptions = { keyPrefix: `${row().key}:` }
    const connect = () => redisStore(owned(new Cluster([cluster.url], { redisOptions })))
    const writer = connect()
    const rows = Array.from({ length: 30 }, () => row({ dueAt: 1 }))
    await Promise.all(rows.map((each) => writer.swap(each, null)))
    expect(await listDue(connect(), 1)).toEqual(rows.map(({ key }) => key).sort())
  })
})
