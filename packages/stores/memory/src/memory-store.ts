import { Buffer } from 'node:buffer'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { inspect } from 'node:util'
import { checkOptionNames, type Found, type Row, type Store } from '@engang/core/store'
import { PurgeQueue, type Queued } from './purge-queue.ts'

/** Options of `memoryStore`. */
export interface MemoryStoreOptions {
  /**
   * The most that it holds, counting each record as its UTF-8 bytes plus 256. New keys are refused at seven
   * eighths of this, which leaves room for the results of running operations. Default 256 MiB.
   */
  readonly maxBytes?: number | undefined
}

interface Cell extends Queued {
  readonly key: string
  revision: string
  value: string
  dueAt: number | undefined
  bytes: number
}

const DEFAULT_MAX_BYTES = 256 * 1024 * 1024

/** About what V8 spends on a cell, its revision and its places in the map and the queue. */
const CELL_BYTES = 256

/** A refused claim costs its caller a retry, but a refused result leaves an operation in doubt. */
const SHARE_FOR_NEW_ROWS = 7 / 8

/** More than one, so that a backlog shrinks; few, so that no write pays for it all. No timer is needed. */
const PURGES_PER_NEW_ROW = 8

/** A fraction of a millisecond of scanning. */
const SCANNED_PER_TURN = 4096

function sizeOf(row: Row): number {
  return CELL_BYTES + Buffer.byteLength(row.key) + Buffer.byteLength(row.value)
}

function found(cell: Cell | undefined): Found | null {
  return cell ? { revision: cell.revision, value: cell.value } : null
}

/**
 * A store in this process's memory, for tests and single-process programs. A restart forgets it. When full it
 * refuses writes, and never evicts a live record. Each call makes a separate one, except in a Next.js server,
 * where calls with the same options give the same store.
 */
export function memoryStore(options: MemoryStoreOptions = {}): Store {
  checkOptionNames(options, ['maxBytes'])
  const { maxBytes = DEFAULT_MAX_BYTES } = options
  if (typeof maxBytes !== 'number' || !(maxBytes > 0)) {
    throw new TypeError(`memoryStore: maxBytes must be a positive number of bytes, not ${inspect(maxBytes)}.`)
  }
  if (!process.env.NEXT_RUNTIME) return createStore(maxBytes)
  // Next.js evaluates a module, this one too, once per router and again on a hot reload. Nothing tells such a
  // call from a second one, and a second store would run every operation again.
  const stores = globalThis as Record<symbol, Store | undefined>
  const name = Symbol.for(`engang.memory.${maxBytes}`)
  stores[name] ??= createStore(maxBytes)
  return stores[name]
}

function createStore(maxBytes: number): Store {
  const cells = new Map<string, Cell>()
  const queue = new PurgeQueue<Cell>()
  let usedBytes = 0

  function purgeOne(now: number): boolean {
    const cell = queue.take(now)
    if (!cell) return false
    cells.delete(cell.key)
    usedBytes -= cell.bytes
    return true
  }

  /** Purges no more than the write needs, so the work is bounded by the write's own size. */
  function makeRoom(bytes: number, limit: number): void {
    while (usedBytes + bytes > limit) {
      if (bytes <= limit && purgeOne(Date.now())) continue
      throw new Error(
        `The memory store is full: it holds ${usedBytes} bytes and has no room for ${bytes} more. ` +
          `Raise maxBytes (now ${maxBytes}), shorten ttlMs, or use a shared store.`,
      )
    }
  }

  function create(row: Row): Found {
    const now = Date.now()
    let purged = 0
    while (purged < PURGES_PER_NEW_ROW && purgeOne(now)) purged++

    const { key, revision, value, dueAt, purgeAt = Infinity } = row
    const cell: Cell = { key, revision, value, dueAt, purgeAt, bytes: sizeOf(row), place: 0 }
    makeRoom(cell.bytes, maxBytes * SHARE_FOR_NEW_ROWS)
    cells.set(key, cell)
    queue.add(cell)
    usedBytes += cell.bytes
    return row
  }

  function replace(cell: Cell, row: Row): Found | null {
    const growth = sizeOf(row) - cell.bytes
    if (usedBytes + growth > maxBytes) {
      makeRoom(growth, maxBytes)
      // This very row may have been past its time.
      if (!cells.has(cell.key)) return null
    }
    usedBytes += growth
    cell.bytes += growth
    cell.revision = row.revision
    cell.value = row.value
    cell.dueAt = row.dueAt
    cell.purgeAt = row.purgeAt ?? Infinity
    queue.reorder(cell)
    return row
  }

  return {
    async swap(row, expected) {
      const cell = cells.get(row.key)
      if (!cell) return expected === null ? create(row) : null
      return cell.revision === expected ? replace(cell, row) : found(cell)
    },

    async get(key) {
      return found(cells.get(key))
    },

    async *due(time) {
      // A map iterates oldest first, so this count covers every row there is now, however many are added.
      let left = cells.size
      for (const { key, dueAt } of cells.values()) {
        if (dueAt !== undefined && dueAt <= time) yield key
        if (--left === 0) return
        if (left % SCANNED_PER_TURN === 0) await nextTurn()
      }
    },
  }
}
