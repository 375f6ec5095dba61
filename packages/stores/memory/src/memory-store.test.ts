import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { storeSuite } from '@engang/conformance'
import { afterEach, expect, it, onTestFinished, vi } from 'vitest'
import { memoryStore } from './index.ts'

storeSuite('memory', () => memoryStore())

afterEach(() => vi.useRealTimers())

const row = (key, fields) => ({ key, revision: 'r1', value: 'x'.repeat(100), ...fields })

/** Adds rows until one is refused, and returns their keys. */
async function fill(store, name, fields) {
  const keys = []
  for (;;) {
    const key = `${name}${1000 + keys.length}`
    if (!(await store.swap(row(key, fields), null).catch(() => false))) return keys
    keys.push(key)
  }
}

it('makes a separate store on each call', async () => {
  await memoryStore().swap(row('a'), null)
  expect(await memoryStore().get('a')).toBeNull()
})

it.each([0, -1, Number.NaN, '1024', null])('refuses maxBytes %s at construction', (maxBytes) => {
  expect(() => memoryStore({ maxBytes })).toThrow(/maxBytes must be a positive number/)
})

it('refuses a new row when full, names the fix and keeps every live row', async () => {
  const store = memoryStore({ maxBytes: 10_000 })
  const keys = await fill(store, 'a', { purgeAt: Date.now() + 3_600_000 })
  expect(keys).toHaveLength(Math.floor(8750 / (256 + 5 + 100)))
  await expect(store.swap(row('other'), null)).rejects.toThrow(/full.*Raise maxBytes/)
  expect(await store.get('other')).toBeNull()
  for (const key of keys)
    expect(await store.swap(row(key, { revision: 'r2' }), null)).toMatchObject({ revision: 'r1' })
})

it('lets a row grow after new rows are refused, up to maxBytes', async () => {
  const store = memoryStore({ maxBytes: 10_000 })
  const [key] = await fill(store, 'a')
  const grown = row(key, { revision: 'r2', value: 'x'.repeat(1300) })
  expect(await store.swap(grown, 'r1')).toMatchObject({ revision: 'r2' })
  await expect(store.swap(row(key, { revision: 'r3', value: 'x'.repeat(2000) }), 'r2')).rejects.toThrow(
    /full/,
  )
  expect(await store.get(key)).toEqual({ revision: 'r2', value: grown.value })
})

it('takes a write that does not grow a row when not one byte is left', async () => {
  const store = memoryStore({ maxBytes: 1000 })
  const value = 'x'.repeat(1000 - 256 - 1)
  await store.swap(row('a'), null)
  await store.swap(row('a', { revision: 'r2', value }), 'r1')
  await expect(store.swap(row('a', { revision: 'r3', value: `${value}x` }), 'r2')).rejects.toThrow(/full/)
  expect(await store.swap(row('a', { revision: 'longer', value }), 'r2')).toMatchObject({
    revision: 'longer',
  })
  await store.swap(row('a', { value: '' }), 'longer')
  expect(await store.swap(row('b'), null)).not.toBeNull()
})

it('gives back all the room of rows past purgeAt, wherever they lie among live ones', async () => {
  vi.useFakeTimers({ now: 0 })
  const store = memoryStore({ maxBytes: 100_000 })
  for (let index = 0; index < 100; index++) await store.swap(row(`live${index}`), null)
  const brief = await fill(store, 'a', { purgeAt: 1000 })
  vi.setSystemTime(999)
  expect(await fill(store, 'b')).toEqual([])
  vi.setSystemTime(1000)
  await store.swap(row('large', { value: 'x'.repeat(100 + 361 * 49) }), null)
  expect(await fill(store, 'b')).toHaveLength(brief.length - 50)
  expect(vi.getTimerCount()).toBe(0)
})

it('purges only a few rows for one small write', async () => {
  vi.useFakeTimers({ now: 0 })
  const store = memoryStore({ maxBytes: 100_000 })
  const keys = await fill(store, 'a', { purgeAt: 1 })
  vi.setSystemTime(1)
  await store.swap(row('b'), null)
  expect((await Promise.all(keys.map(store.get))).filter((found) => !found)).toHaveLength(8)
})

it('answers that a row is gone when making room for it purged that row', async () => {
  const store = memoryStore({ maxBytes: 1000 })
  await store.swap(row('a', { purgeAt: 1 }), null)
  expect(await store.swap(row('a', { revision: 'r2', value: 'x'.repeat(900) }), 'r1')).toBeNull()
  expect(await fill(store, 'b')).toHaveLength(2)
})

it('lets other work run during a long listing, and ends although rows keep coming', async () => {
  const store = memoryStore()
  for (let index = 0; index < 50_000; index++) await store.swap(row(`a${index}`), null)
  await store.swap(row('due', { dueAt: 0 }), null)
  let turns = 0
  let timer = setImmediate(function write() {
    void store.swap(row(`b${turns++}`, { dueAt: 0 }), null)
    timer = setImmediate(write)
  })
  const keys = []
  for await (const key of store.due(0)) keys.push(key)
  clearImmediate(timer)
  expect(keys).toEqual(['due'])
  expect(turns).toBeGreaterThanOrEqual(10)
})

it('keeps the heap flat over a million short-lived keys, and lets the process exit', async () => {
  const script = fileURLToPath(new URL('../test/short-lived-keys.ts', import.meta.url))
  const { stdout } = await promisify(execFile)(process.execPath, ['--expose-gc', '--import', 'tsx', script])
  expect(JSON.parse(stdout).grownBytes).toBeLessThan(2_000_000)
})

it('two calls make two stores, except in a Next.js server, which evaluates one call several times', () => {
  expect(memoryStore()).not.toBe(memoryStore())
  vi.stubEnv('NEXT_RUNTIME', 'nodejs')
  onTestFinished(() => void vi.unstubAllEnvs())
  expect(memoryStore()).toBe(memoryStore())
  expect(memoryStore({ maxBytes: 1000 })).not.toBe(memoryStore())
})
