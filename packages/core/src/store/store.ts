/** One record as a store holds it. Keys and values are any well-formed Unicode text, NUL included. */
export interface Row {
  /** At most 1,000 bytes of UTF-8. Compared exactly: no case folding, no normalisation. */
  readonly key: string
  /** Unique to one write: 1 to 64 characters of `A-Z a-z 0-9 . _ -`. */
  readonly revision: string
  /** Opaque to the store. An 8 MiB binary result, encrypted, makes about 15 MB. */
  readonly value: string
  /** From this time, in whole epoch milliseconds, `due` lists the key. Absent: it is never listed. */
  readonly dueAt?: number | undefined
  /** From this time, in whole epoch milliseconds, the store may drop the row. Absent: it is kept for ever. */
  readonly purgeAt?: number | undefined
}

/** What a store gives back of a row. The times are instructions to the store, and core never reads them. */
export type Found = Pick<Row, 'revision' | 'value'>

/**
 * A compare-and-swap cell per key. A store knows no states.
 * A rejection means "unknown": never turn a failure into `null`.
 */
export interface Store {
  /**
   * Writes `row`, atomically, if the key's revision is `expected` (`null`: the key has no row).
   * Returns what is there afterwards, so that core can recognise its own write when a driver sends it twice.
   */
  swap(row: Row, expected: string | null): Promise<Found | null>
  /** A strongly consistent read. */
  get(key: string): Promise<Found | null>
  /** The keys whose `dueAt` is at or before `time`. May lag, scan or repeat a key; must not slow `swap` down. */
  due(time: number): AsyncIterable<string>
}

/**
 * Work that runs in a transaction of the store's own database. A store's `transaction(fn)` makes one,
 * and `attempt.step(name, transaction)` runs it.
 */
export interface Transaction<T> {
  /**
   * Begins, runs the work, awaits `beforeCommit` and commits. If either throws, it rolls back and rethrows.
   * `swap` writes inside the transaction. A driver that retries the transaction calls `beforeCommit` again.
   */
  transact(beforeCommit: (value: T, swap: Store['swap']) => Promise<void>): Promise<T>
}
