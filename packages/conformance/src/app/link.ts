import type { Found, Store } from '@engang/core/store'

/** Stands between core and the store for one call: it may delay `apply`, skip it, repeat it or drop its reply. */
export type Fault = (apply: () => Promise<Found | null>) => Promise<Found | null>

/** One process's connection to the store. */
export interface Link extends Store {
  /** How many `swap` and `get` calls have been made. */
  calls: number
  /** The row key of the latest `swap`. */
  lastKey: string
  /** Applies to every call while it is set. */
  fault: Fault | undefined
}

/** A store that refuses every call. */
export const down: Fault = () => Promise.reject(new Error('The store is down, on purpose.'))

/** Connects to the keys of `store` that start with `prefix`, so that cases never see each other's records. */
export function linkTo(store: Store, prefix: string): Link {
  const call: Fault = (apply) => {
    link.calls++
    return link.fault ? link.fault(apply) : apply()
  }
  const link: Link = {
    calls: 0,
    lastKey: '',
    fault: undefined,
    swap(row, expected) {
      link.lastKey = row.key
      return call(() => store.swap({ ...row, key: prefix + row.key }, expected))
    },
    get: (key) => call(() => store.get(prefix + key)),
    async *due(time) {
      for await (const key of store.due(time)) if (key.startsWith(prefix)) yield key.slice(prefix.length)
    },
  }
  return link
}
