import { randomUUID } from 'node:crypto'
import { storeSuite } from '@engang/conformance'
import { fromEnvironment, startPostgres } from '@engang/servers'
import { Client, Pool } from 'pg'
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { postgresStore } from './index.ts'

const schema = `test_${randomUUID().slice(0, 8)}`
let server: Awaited<ReturnType<typeof fromEnvironment>>
let pool: Pool

beforeAll(async () => {
  server = await fromEnvironment('POSTGRES_URL', startPostgres)
  pool = new Pool({ connectionString: server.url })
  await pool.query(`create schema ${schema}`)
})

afterAll(async () => {
  await pool.query(`drop schema ${schema} cascade`)
  pool.on('error', () => {})
  await pool.end()
  await server.stop()
})

const newTable = () => `${schema}.t${randomUUID().slice(0, 8)}`
const row = (key, revision, more) => ({ key, revision, value: `value ${revision}`, ...more })
const keys = (count) => Array.from({ length: count }, (_, index) => `key-${index}`)
const countRows = async (table) => (await pool.query(`select count(*)::int from ${table}`)).rows[0].count

async function open(options = {}, client = pool) {
  const table = options.table ?? newTable()
  const store = postgresStore(client, { ...options, table })
  await store.setup()
  return { store, table }
}

function ownPool(options) {
  const own = new Pool({ connectionString: server.url, ...options })
  onTestFinished(() => own.end())
  return own
}

storeSuite('PostgreSQL', async () => (await open()).store)

it('reads a row as 0.1 lays it out', async () => {
  const table = newTable()
  await pool.query(`create table ${table} (key bytea primary key, revision text, value bytea, due_at bigint, purge_at bigint);
    insert into ${table} values ('k', 'r.1', convert_to('æ|b', 'UTF8'), 5, null)`)
  const { store } = await open({ table })
  expect(await store.get('k')).toEqual({ revision: 'r.1', value: 'æ|b' })
  expect(await store.due(5)[Symbol.asyncIterator]().next()).toMatchObject({ value: 'k' })
})

describe('construction and set-up', () => {
  it.each([new Client(), 'postgres://localhost/app', undefined])('asks for a Pool when given %#', (wrong) => {
    expect(() => postgresStore(wrong)).toThrow('new Pool(')
  })

  it.each(['', 'a.b.c', 'a.', 'x'.repeat(64), 'a\0', 7])('refuses the table name %j', (table) => {
    expect(() => postgresStore(pool, { table })).toThrow('`table`')
  })

  it.each([0, 1.5, Infinity, '1; select 1'])('refuses %j as idleTransactionMs', (idleTransactionMs) => {
    expect(() => postgresStore(pool, { idleTransactionMs })).toThrow('`idleTransactionMs`')
  })

  it('keeps a table name an identifier', async () => {
    const name = `Odd "name"; $1 --`
    const { store } = await open({ table: `${schema}.${name}` })
    await store.swap(row('a', 'r1'), null)
    expect(await countRows(`${schema}."${name.replaceAll('"', '""')}"`)).toBe(1)
  })

  it('names setup() when the table is missing', async () => {
    const store = postgresStore(pool, { table: newTable() })
    await expect(store.swap(row('a', 'r1'), null)).rejects.toThrow('await store.setup()')
    await expect(store.get('a')).rejects.toThrow('await store.setup()')
  })

  it('sets up once when many connections do it at once', async () => {
    const table = newTable()
    await Promise.all(keys(20).map(() => open({ table })))
    const indexes = await pool.query('select from pg_index where indrelid = $1::regclass', [table])
    expect(indexes.rowCount).toBe(3)
  })
})

describe('batches', () => {
  it('answers 20 replays with one statement that writes nothing', async () => {
    const { store, table } = await open()
    await Promise.all(keys(20).map((key) => store.swap(row(key, 'r1'), null)))
    const spy = { query: vi.fn((query) => pool.query(query)), connect: () => pool.connect() }
    const other = postgresStore(spy, { table })
    const found = await Promise.all(keys(20).map((key) => other.swap(row(key, 'r2'), null)))
    expect(found.map(({ revision }) => revision)).toEqual(Array(20).fill('r1'))
    expect(spy.query).toHaveBeenCalledOnce()
    expect((await pool.query(`select from ${table} where xmax::text <> '0'`)).rowCount).toBe(0)
  })

  it('fails only the swap that the server refuses', async () => {
    const { store, table } = await open()
    await pool.query(`alter table ${table} add check (revision <> 'bad')`)
    const results = await Promise.allSettled(['r1', 'bad', 'r2'].map((id) => store.swap(row(id, id), null)))
    expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled'])
  })

  it('holds up no other swap, and no connection, for a row that a transaction has locked', async () => {
    const { store } = await open({}, ownPool({ max: 2 }))
    await Promise.all(['held', 'free'].map((key) => store.swap(row(key, 'r1'), null)))
    let waiting: Promise<unknown> | undefined
    await store
      .transaction(() => {})
      .transact(async (_, swap) => {
        await swap(row('held', 'inside'), 'r1')
        waiting = store.swap(row('held', 'outside'), 'r1')
        expect(await store.swap(row('free', 'r2'), 'r1')).toMatchObject({ revision: 'r2' })
        expect(await store.swap(row('held', 'replay'), null)).toMatchObject({ revision: 'r1' })
      })
    expect(await waiting).toMatchObject({ revision: 'inside' })
  })

  it('does not deadlock when batches take the same keys in opposite orders', async () => {
    const { table } = await open()
    const errors = []
    const query = (statement) =>
      pool.query(statement).catch((error) => {
        errors.push(error)
        throw error
      })
    const stores = [0, 1].map(() => postgresStore({ query, connect: () => pool.connect() }, { table }))
    // Slow rows make the two statements overlap.
    await pool.query(`
      create function ${table}() returns trigger language plpgsql as 'begin perform pg_sleep(0.005); return new; end';
      create trigger slow before insert on ${table} for each row execute function ${table}()`)
    const orders = [keys(20), keys(20).reverse()]
    await Promise.all(
      orders.flatMap((order, n) => order.map((key) => stores[n].swap(row(key, `r${n}`), null))),
    )
    expect(errors).toEqual([])
    expect(await countRows(table)).toBe(20)
  })

  it('has one winner when the database defaults to serializable transactions', async () => {
    const { store } = await open({}, ownPool({ options: '-c default_transaction_isolation=serializable' }))
    const found = await Promise.all(keys(100).map((revision) => store.swap(row('a', revision), null)))
    expect(new Set(found.map(({ revision }) => revision)).size).toBe(1)
  })

  it('fails no swap for a conflict with other keys when the database defaults to serializable transactions', async () => {
    const { store } = await open({}, ownPool({ options: '-c default_transaction_isolation=serializable' }))
    const workers = keys(32).map(async (worker) => {
      for (const key of keys(8)) {
        await store.swap(row(worker + key, 'r1'), null)
        expect(await store.get(worker + key)).toMatchObject({ revision: 'r1' })
        expect(await store.swap(row(worker + key, 'r2'), 'r1')).toMatchObject({ revision: 'r2' })
      }
    })
    expect((await Promise.allSettled(workers)).filter(({ reason }) => reason)).toEqual([])
  })
})

describe('purging', () => {
  it('drops rows past their purgeAt, 500 at a time, as new keys arrive', async () => {
    const { store, table } = await open()
    await pool.query(
      `insert into ${table} select int4send(n), 'r', '', null, 1 from generate_series(1, 1200) n`,
    )
    await store.swap(row('kept', 'r1', { purgeAt: Date.now() + 3_600_000 }), null)
    await expect.poll(() => countRows(table), { timeout: 20_000 }).toBe(701)
    await vi.waitFor(async () => {
      await store.swap(row(randomUUID(), 'r1'), null)
      expect(await countRows(`${table} where purge_at = 1`)).toBe(0)
    }, 20_000)
    expect(await store.get('kept')).not.toBeNull()
  })
})

describe('transactions', () => {
  const nothing = async () => {}

  it('fails when a swallowed error turns COMMIT into ROLLBACK', async () => {
    const { store } = await open()
    const transaction = store.transaction((client) => client.query('select 1 / 0').catch(nothing))
    await expect(transaction.transact(nothing)).rejects.toThrow('rolled the transaction back')
  })

  it('records nothing when the work ends the transaction itself', async () => {
    const { store } = await open()
    const beforeCommit = vi.fn()
    const transaction = store.transaction((client) => client.query('rollback'))
    await expect(transaction.transact(beforeCommit)).rejects.toThrow('ended its own transaction')
    expect(beforeCommit).not.toHaveBeenCalled()
  })

  it('lets the work choose an isolation level, and leaves the connection as it was', async () => {
    const single = ownPool({ max: 1 })
    const { store } = await open({}, single)
    const work = (client) => client.query('set transaction isolation level serializable')
    await store.transaction(work).transact(nothing)
    const { rows } = await single.query('show idle_in_transaction_session_timeout')
    expect(rows).toEqual([{ idle_in_transaction_session_timeout: '0' }])
  })

  it('loses its locks and its writes, but not the process, when it sits idle', async () => {
    const { store } = await open({ idleTransactionMs: 500 })
    await store.swap(row('a', 'r1'), null)
    const paused = store.transaction(nothing).transact(async (_, swap) => {
      await swap(row('a', 'paused'), 'r1')
      await store.swap(row('a', 'successor'), 'r1')
    })
    await expect(paused).rejects.toThrow('idle-in-transaction timeout')
    expect(await store.get('a')).toMatchObject({ revision: 'successor' })
  })
})
