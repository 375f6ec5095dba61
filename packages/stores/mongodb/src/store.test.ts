import { randomUUID } from 'node:crypto'
import { storeSuite } from '@engang/conformance'
import { startMongo } from '@engang/servers'
import { MongoClient as Client7 } from 'mongodb'
import { MongoClient as Client6 } from 'mongodb6'
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { mongodbStore } from './index.ts'

const servers = {}
const clients = []

beforeAll(async () => {
  const args = ['--setParameter', 'enableTestCommands=1', '--setParameter', 'ttlMonitorSleepSecs=1']
  servers.set = await startMongo({ args })
  servers.standalone = await startMongo({ members: 0 })
})

afterAll(async () => {
  await Promise.all(clients.map((client) => client.close()))
  await Promise.all(Object.values(servers).map((server) => server.stop()))
})

const row = (key, revision, more) => ({ key, revision, value: `value ${revision}`, ...more })
const keys = (count) => Array.from({ length: count }, (_, index) => `key-${index}`)
const nothing = async () => {}

describe.each([
  [6, Client6],
  [7, Client7],
])('driver %i', (_, MongoClient) => {
  function connect(server = servers.set, options = {}) {
    const client = new MongoClient(server.url, options)
    clients.push(client)
    return client
  }

  async function open(client = connect()) {
    const db = client.db(randomUUID())
    const store = mongodbStore(db)
    await store.setup()
    return { db, store }
  }

  it('reads a row as 0.1 lays it out', async () => {
    const { db, store } = await open()
    await db.collection('engang').insertOne({ _id: 'k', revision: 'r.1', value: 'æ|b', dueAt: 5 })
    expect(await store.get('k')).toEqual({ revision: 'r.1', value: 'æ|b' })
    expect(await store.due(5)[Symbol.asyncIterator]().next()).toMatchObject({ value: 'k' })
  })

  storeSuite('a replica set', async () => (await open()).store)
  storeSuite('a standalone server with no set-up', () =>
    mongodbStore(connect(servers.standalone).db(randomUUID())),
  )

  it('asks for a Db when given a client, a collection or a URL', () => {
    const client = connect()
    for (const wrong of [client, client.db('app').collection('a'), servers.set.url, undefined]) {
      expect(() => mongodbStore(wrong)).toThrow("client.db('name')")
    }
    for (const collection of ['', 'a$b', 'system.users', 7]) {
      expect(() => mongodbStore(client.db('app'), { collection })).toThrow('`collection`')
    }
  })

  it('sets up from many connections at once, and then drops only rows past their purgeAt', async () => {
    const db = connect().db(randomUUID())
    const store = mongodbStore(db, { collection: 'keys' })
    await Promise.all(keys(8).map(() => store.setup()))
    await store.swap(row('distant', 'r1', { purgeAt: Number.MAX_SAFE_INTEGER }), null)
    await store.swap(row('past', 'r1', { purgeAt: 1 }), null)
    await expect.poll(() => db.collection('keys').distinct('_id'), { timeout: 30_000 }).toEqual(['distant'])
  })

  it("takes one majority command for a lone swap and one read for 20 replays, whatever the client's settings", async () => {
    const client = connect(servers.set, { w: 0, readPreference: 'secondaryPreferred', monitorCommands: true })
    const { store } = await open(client)
    // On a busy machine a write may pass its short time limit, and is then rightly sent again.
    const ignoreLimits = (mode) =>
      connect().db('admin').command({ configureFailPoint: 'maxTimeNeverTimeOut', mode })
    await ignoreLimits('alwaysOn')
    onTestFinished(() => ignoreLimits('off'))
    const commands = []
    client.on('commandStarted', ({ commandName, command }) => {
      commands.push(`${commandName} ${command.writeConcern?.w ?? command.readConcern?.level}`)
    })
    const sent = async (swaps) => {
      await Promise.all(swaps)
      return commands.splice(0)
    }
    const all = (revision, expected) => keys(20).map((key) => store.swap(row(key, revision), expected))
    expect(await sent([store.swap(row('a', 'r1'), null)])).toEqual(['findAndModify majority'])
    expect(await sent([store.swap(row('a', 'r2'), 'r1')])).toEqual(['update majority'])
    expect(await sent([store.swap(row('a', 'r3'), null)])).toEqual(['findAndModify majority'])
    expect(await sent(all('r1', null))).toEqual(['find majority', 'insert majority'])
    expect(await sent(all('r2', 'r1'))).toEqual(['update majority'])
    expect(await sent(all('r3', null))).toEqual(['find majority'])
  })

  it('keeps swaps together on a server that has slowed down, and when they are refused', async () => {
    const client = connect(servers.set, { appName: 'slowed', monitorCommands: true })
    const { store } = await open(client)
    const all = (revision, expected) =>
      Promise.all(keys(20).map((key) => store.swap(row(key, revision), expected)))
    await all('r1', null)
    const data = { appName: 'slowed', failCommands: ['update', 'findAndModify'], blockConnection: true }
    const slow = (mode) =>
      connect()
        .db('admin')
        .command({ configureFailPoint: 'failCommand', mode, data: { ...data, blockTimeMS: 400 } })
    await slow('alwaysOn')
    onTestFinished(() => slow('off'))
    const sizes = new Set()
    const reads = []
    client.on('commandStarted', ({ command }) => {
      if (command.updates) sizes.add(command.updates.length)
      if (command.find) reads.push(command.readConcern)
    })

    for (const found of await all('r2', 'r1')) expect(found).toMatchObject({ revision: 'r2' })
    for (const found of await all('r3', 'r1')) expect(found).toMatchObject({ revision: 'r2' })
    expect([...sizes]).toEqual([20])
    // A refusal from a read that lags would make an owner think that it had lost its key.
    expect(reads.at(-1)).toEqual({ level: 'majority', afterClusterTime: expect.anything() })
  })

  it('writes nothing for a replay or a read', async () => {
    const { db, store } = await open()
    const writes = () =>
      db.client
        .db('local')
        .collection('oplog.rs')
        .countDocuments({ ns: `${db.databaseName}.engang` })
    await store.swap(row('a', 'r1'), null)
    await store.swap(row('a', 'r2'), null)
    await store.get('a')
    expect(await writes()).toBe(1)
  })

  it('fails only the swap that the server refuses', async () => {
    const { db, store } = await open()
    await db.command({ collMod: 'engang', validator: { revision: { $ne: 'bad' } } })
    const results = await Promise.allSettled(['r1', 'bad', 'r2'].map((id) => store.swap(row(id, id), null)))
    expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled'])
  })

  it('answers other swaps, replays and reads while a transaction holds a row', async () => {
    const { store } = await open()
    await Promise.all(['held', 'free'].map((key) => store.swap(row(key, 'r1'), null)))
    let waiting: Promise<unknown> | undefined
    await store.transaction(nothing).transact(async (_, swap) => {
      await swap(row('held', 'inside'), 'r1')
      waiting = store.swap(row('held', 'outside'), 'r1')
      expect(await store.swap(row('free', 'r2'), 'r1')).toMatchObject({ revision: 'r2' })
      expect(await store.swap(row('held', 'replay'), null)).toMatchObject({ revision: 'r1' })
      expect(await store.get('held')).toMatchObject({ revision: 'r1' })
    })
    expect(await waiting).toMatchObject({ revision: 'inside' })
  })

  it('waits for a held row in Node, not in the server, and writes it once the transaction has rolled back', async () => {
    const client = connect(servers.set, { monitorCommands: true })
    const { store } = await open(client)
    await store.swap(row('held', 'r1'), null)
    let waiting: Promise<unknown> | undefined
    const holder = store.transaction(nothing).transact(async (_, swap) => {
      await swap(row('held', 'inside'), 'r1')
      const limits = []
      client.on('commandStarted', ({ command }) => command.update && limits.push(command.maxTimeMS))
      waiting = store.swap(row('held', 'outside'), 'r1')
      await expect.poll(() => limits.length, { timeout: 9000 }).toBeGreaterThan(1)
      throw new Error('rolled back')
    })
    await expect(holder).rejects.toThrow('rolled back')
    expect(await waiting).toMatchObject({ revision: 'outside' })
  })

  it('records nothing when the work ends the transaction itself', async () => {
    const { store } = await open()
    const beforeCommit = vi.fn()
    const transaction = store.transaction((session) => session.abortTransaction())
    await expect(transaction.transact(beforeCommit)).rejects.toThrow('ended its own transaction')
    expect(beforeCommit).not.toHaveBeenCalled()
  })

  it('says that a transaction needs a replica set', async () => {
    const { db, store } = await open(connect(servers.standalone))
    const transaction = store.transaction((session) => db.collection('orders').insertOne({}, { session }))
    await expect(transaction.transact(nothing)).rejects.toThrow('need a replica set')
  })
})

it('shows no row that only the primary has, since an election could undo it', async () => {
  const set = await startMongo({ members: 3, args: ['--setParameter', 'enableTestCommands=1'] })
  const client = new Client7(set.url)
  const members = set.members.map(({ url }) => new Client7(url))
  onTestFinished(async () => {
    await Promise.all([client, ...members].map((each) => each.close()))
    await set.stop()
  })
  const replication = (mode) =>
    Promise.all(
      members.map((each) => each.db('admin').command({ configureFailPoint: 'stopReplProducer', mode })),
    )
  const db = client.db('app')
  const store = mongodbStore(db)
  await store.swap(row('first', 'r0'), null)

  await replication('alwaysOn')
  await db.collection('engang').insertOne({ _id: 'a', revision: 'r1', value: '' }, { writeConcern: { w: 1 } })
  const answered = vi.fn()
  const calls = [
    store.get('a'),
    store.swap(row('a', 'r2'), 'stale'),
    mongodbStore(db).swap(row('a', 'alone'), null),
    store.swap(row('a', 'r3'), null),
    store.swap(row('a', 'r4'), null),
    mongodbStore(db).swap({ ...row('first', 'r1'), value: 'slow to replicate' }, 'r0'),
  ].map((call) => call.finally(answered))
  // A majority write gives up while replication is stopped, which is ample time for a wrong answer.
  const probe = db.collection('probe').insertOne({}, { writeConcern: { w: 'majority', wtimeoutMS: 1000 } })
  await expect(probe).rejects.toThrow('timed out')
  expect(answered).not.toHaveBeenCalled()

  await replication('off')
  for (const found of await Promise.all(calls)) expect(found).toMatchObject({ revision: 'r1' })
})
