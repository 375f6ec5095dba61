import { batchSwaps, checkOptionNames, type Store } from '@engang/core/store'
import { assertClient, defineScript, type RedisClient } from './client.ts'
import { dueScanner } from './due.ts'
import { unlessEvicting } from './eviction.ts'
import { decode } from './format.ts'
import { swapSender } from './swaps.ts'

/** Options of `redisStore`. */
export interface RedisStoreOptions {
  /** Put before every key, after the client's own `keyPrefix`. Default `'eg:'`. */
  readonly prefix?: string | undefined
  /** Works on a server that evicts keys, where an evicted operation can run twice. Default `false`. */
  readonly allowEviction?: boolean | undefined
}

/** Small enough that Redis works on one batch while Node fills the next. */
const BATCH_SIZE = 24

/** A script, because a Cluster client with `scaleReads` would send a plain GET to a replica that lags. */
const GET = "return redis.call('GET', KEYS[1])"

/**
 * A store on Redis, Valkey or Redis Cluster, through your own ioredis client, which it never opens or closes.
 * It refuses to write to a server that may evict keys.
 * @example const once = createOnce({ store: redisStore(new Redis(url)) })
 */
export function redisStore(client: RedisClient, options: RedisStoreOptions = {}): Store {
  assertClient(client)
  if (typeof options !== 'object') throw new TypeError("redisStore: options must be like { prefix: 'app:' }.")
  checkOptionNames(options, ['prefix', 'allowEviction'])
  const { prefix = 'eg:', allowEviction = false } = options
  if (typeof prefix !== 'string') throw new TypeError('redisStore: prefix must be a string.')
  if (typeof allowEviction !== 'boolean')
    throw new TypeError('redisStore: allowEviction must be true or false.')

  const send = swapSender(client, prefix)
  const read = defineScript<string | null>(client, GET)

  return {
    // A Cluster script may touch one slot only, so there each swap leaves at once, pipelined on its node's link.
    swap: batchSwaps(client.isCluster ? 1 : BATCH_SIZE, allowEviction ? send : unlessEvicting(client, send)),

    async get(key) {
      const stored = await read([prefix + key], [])
      const found = stored === null ? null : decode(stored, prefix + key)
      if (found instanceof Error) throw found
      return found
    },

    due: dueScanner(client, prefix),
  }
}
