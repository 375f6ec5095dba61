import { randomUUID } from 'node:crypto'
import { DynamoDB, DynamoDBClient } from '@aws-sdk/client-dynamodb'
import { storeSuite } from '@engang/conformance'
import { dynamodbConfig, startDynalite, startMoto, startProxy } from '@engang/servers'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { dynamodbStore } from './index.ts'

const servers = {}

beforeAll(async () => {
  servers.dynalite = await startDynalite()
  servers.moto = await startMoto()
})

afterAll(() => Promise.all(Object.values(servers).map((server) => server.stop())))

const small = (revision) => ({ key: 'a', revision, value: `value ${revision}` })
/** Three parts, each of which shows its revision. */
const large = (revision, more) => ({ key: 'a', revision, value: revision.repeat(450_000), ...more })
const isPart = ({ Item, Key }) => (Item ?? Key)?.id.S.startsWith('p#')

/** A store whose every request first passes `before(name, input)`. */
function storeOn(url, table, before = () => {}) {
  const client = new DynamoDBClient(dynamodbConfig(url))
  const watch =
    (next, { commandName }) =>
    async (request) => {
      await before(commandName.replace('Command', ''), request.input)
      return next(request)
    }
  client.middlewareStack.add(watch)
  return dynamodbStore(client, { table })
}

async function open(server = servers.dynalite) {
  const TableName = randomUUID()
  const store = storeOn(server.url, TableName)
  await store.setup()
  const raw = new DynamoDB(dynamodbConfig(server.url))
  async function parts(ExclusiveStartKey) {
    const page = await raw.scan({ TableName, ExclusiveStartKey })
    const found = page.Items.filter((Item) => isPart({ Item }))
    return page.LastEvaluatedKey ? [...found, ...(await parts(page.LastEvaluatedKey))] : found
  }
  return { store, raw, TableName, parts, watched: (before) => storeOn(server.url, TableName, before) }
}

async function list(store) {
  const keys = []
  for await (const key of store.due(Date.now())) keys.push(key)
  return keys
}

describe.each(['dynalite', 'moto'])('%s', (name) => {
  storeSuite(name, async () => (await open(servers[name])).store)

  it('names setup() when the table is missing, and sets up from many clients at once', async () => {
    const table = randomUUID()
    const store = storeOn(servers[name].url, table)
    await expect(store.swap(small('r1'), null)).rejects.toThrow('await store.setup()')
    await expect(store.get('a')).rejects.toThrow('await store.setup()')
    await Promise.all(Array.from({ length: 5 }, () => storeOn(servers[name].url, table).setup()))
    await store.setup()
    expect(await store.get('a')).toBeNull()
  })
})

describe('construction and set-up', () => {
  it('asks for a DynamoDB client and a table', () => {
    for (const wrong of ['http://127.0.0.1', { send() {} }, undefined]) {
      expect(() => dynamodbStore(wrong, { table: 'engang' })).toThrow('new DynamoDBClient()')
    }
    const client = new DynamoDBClient(dynamodbConfig(servers.dynalite.url))
    for (const options of [undefined, {}, { table: 'a b c' }]) {
      expect(() => dynamodbStore(client, options)).toThrow('`table`')
    }
  })

  it('turns TTL on, and gives it whole seconds that are never early', async () => {
    const { store, raw, TableName } = await open(servers.moto)
    await store.swap({ ...small('r1'), purgeAt: 5_000_000_000_001 }, null)
    const { TimeToLiveDescription } = await raw.describeTimeToLive({ TableName })
    expect(TimeToLiveDescription).toEqual({ AttributeName: 'ttl', TimeToLiveStatus: 'ENABLED' })
    expect((await raw.scan({ TableName })).Items[0].ttl).toEqual({ N: '5000000001' })
  })

  it('refuses to set up a table with another key', async () => {
    const TableName = randomUUID()
    await new DynamoDB(dynamodbConfig(servers.dynalite.url)).createTable({
      TableName,
      BillingMode: 'PAY_PER_REQUEST',
      KeySchema: [{ AttributeName: 'pk', KeyType: 'HASH' }],
      AttributeDefinitions: [{ AttributeName: 'pk', AttributeType: 'S' }],
    })
    await expect(storeOn(servers.dynalite.url, TableName).setup()).rejects.toThrow('partition key `id`')
  })
})

it('takes two requests for a first call and one for a replay', async () => {
  const requests = []
  const store = (await open(servers.moto)).watched((name) => requests.push(name))
  await store.swap(small('r1'), null)
  await store.swap(small('r2'), 'r1')
  expect(requests.splice(0)).toEqual(['PutItem', 'PutItem'])
  expect(await store.swap(small('r3'), null)).toEqual({ revision: 'r2', value: 'value r2' })
  expect(requests).toEqual(['PutItem'])
})

describe('parts', () => {
  const crashAtRow = (name, input) => {
    if (name === 'PutItem' && !isPart(input)) throw new Error('crash')
  }

  it.each([1, 2, 3, 4])('leaves the old value whole after a crash at write %i of 4', async (last) => {
    const { store, watched } = await open()
    await store.swap(large('r1'), null)
    let writes = 0
    const crashing = watched(() => {
      if (++writes >= last) throw new Error('crash')
    })
    await expect(crashing.swap(large('r2'), 'r1')).rejects.toThrow('crash')
    expect((await store.get('a')).value === large('r1').value).toBe(true)
  })

  it('deletes the parts of a replaced row and of a refused write', async () => {
    const { store, parts } = await open()
    await store.swap(large('r1'), null)
    await store.swap(large('r2'), 'stale')
    await store.swap(large('r1'), null)
    expect(await parts()).toHaveLength(3)
    await store.swap(small('r3'), 'r1')
    expect(await parts()).toHaveLength(0)
  })

  it("keeps its parts when the SDK's retry is refused by the write that it repeats", async () => {
    const { store, TableName } = await open()
    const proxy = await startProxy(servers.dynalite.port)
    onTestFinished(() => proxy.stop())
    const dropped = proxy.dropNextReply('attribute_not_exists')
    const found = await storeOn(proxy.route(servers.dynalite.url), TableName).swap(large('r1'), null)
    await dropped
    expect(found.revision).toBe('r1')
    expect((await store.get('a')).value === large('r1').value).toBe(true)
  })

  it('gives the new value to a reader whose parts are replaced under it', async () => {
    const { store, watched } = await open()
    await store.swap(large('r1'), null)
    let replaced: Promise<unknown> | undefined
    const reader = watched((_, input) => {
      if (isPart(input)) replaced ??= store.swap(large('r2'), 'r1')
      return replaced
    })
    const { revision, value } = await reader.get('a')
    expect([revision, value === large('r2').value]).toEqual(['r2', true])
  })

  it('gives the parts of an unfinished write the TTL of their row', async () => {
    const { watched, parts } = await open()
    await expect(watched(crashAtRow).swap(large('r1', { purgeAt: 9e12 }), null)).rejects.toThrow('crash')
    expect((await parts()).map(({ ttl }) => ttl.N)).toEqual(Array(3).fill('9000000000'))
  })

  it('reclaims parts with no TTL during a listing, once no row names them or ever can', async () => {
    const { store, watched, parts } = await open()
    await store.swap(small('r1'), null)
    await expect(watched(crashAtRow).swap(large('r2'), 'r1')).rejects.toThrow('crash')
    expect(await list(store)).toEqual([])
    expect(await parts()).toHaveLength(3)
    await store.swap(large('r3'), 'r1')
    await list(store)
    expect(await parts()).toHaveLength(3)
    expect((await store.get('a')).value === large('r3').value).toBe(true)
  })

  it('takes a row for purged when TTL has deleted a part before it', async () => {
    const { store, raw, TableName, parts } = await open()
    await store.swap(large('r1', { purgeAt: 1000 }), null)
    await raw.deleteItem({ TableName, Key: { id: (await parts())[0].id } })
    expect(await store.swap(small('r2'), null)).toMatchObject({ revision: 'r2' })
  })

  it('fails, and frees no key, when a part of a live row is missing', async () => {
    const { store, raw, TableName, parts } = await open()
    await store.swap(large('r1', { purgeAt: 9e12 }), null)
    await raw.deleteItem({ TableName, Key: { id: (await parts())[0].id } })
    await expect(store.swap(small('r2'), null)).rejects.toThrow('has been deleted')
  })
})

it('reads a row as 0.1 lays it out, whole or in parts', async () => {
  const { store, raw, TableName } = await open()
  const items = [
    { id: { S: 'r#k' }, rev: { S: 'r.1' }, val: { S: 'æ|b' }, due: { N: '5' } },
    { id: { S: 'r#large' }, rev: { S: 'r.1' }, upload: { S: 'u' }, parts: { N: '2' } },
    { id: { S: 'p#u#0' }, data: { B: Buffer.of(0xc3) } },
    { id: { S: 'p#u#1' }, data: { B: Buffer.of(0xa6) } },
  ]
  for (const Item of items) await raw.putItem({ TableName, Item })
  expect(await store.get('k')).toEqual({ revision: 'r.1', value: 'æ|b' })
  expect(await store.get('large')).toEqual({ revision: 'r.1', value: 'æ' })
  expect(await store.due(5)[Symbol.asyncIterator]().next()).toMatchObject({ value: 'k' })
})
